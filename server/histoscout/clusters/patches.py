"""Cut a slide into patches, and describe those that are not white."""

from contextlib import closing

import cv2
import numpy as np
from shapely.geometry.base import BaseGeometry

from histoscout.analysis.class_map import NOTHING
from histoscout.analysis.map_slide import map_slide
from histoscout.arrays import Floats, Pixels
from histoscout.classes import LABEL_CLASSES
from histoscout.clusters.encoder import load_encoder
from histoscout.errors import InvalidInput
from histoscout.models.predictor import Predictor
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide
from histoscout.slides.tissue_mask import STEP_PX, outline, read_overview

_WHITE, _WHITE_SHARE = 230, 0.95  # the paper's filter
_FAT_SHARE = 0.5  # fat is white too, but it is in the tissue mask
_LEAST_TISSUE = 0.05  # grey glass is not white, and it is not in the tissue mask
_MOSTLY_GLASS = 0.9


def find_patches(slide: Slide, side_px: int, progress: Progress) -> tuple[list[Box], Floats, BaseGeometry]:
    """Return the patches in the label view's pixels, their features, and the tissue's outline in those pixels."""
    view = slide.base_view()
    grid = view.box.over(side_px)
    tissue = read_overview(view, grid.times(side_px // STEP_PX), progress).tissue
    shares = cv2.resize(tissue.astype(np.float32), (grid.width, grid.height), interpolation=cv2.INTER_AREA)
    cells = [cell for cell in grid.tiles(1) if shares[cell.y, cell.x] >= _LEAST_TISSUE]
    view.require(cell.times(side_px) for cell in cells)
    progress("Loading EfficientNet", 0)
    encoder = load_encoder()

    def describe(cell: Box) -> Floats | None:
        pixels = view.read(cell.times(side_px))
        if shares[cell.y, cell.x] < _FAT_SHARE and _is_white(pixels):
            return None
        return encoder(np.ascontiguousarray(pixels[None])).ravel()

    found = {}
    with closing(map_in_threads(describe, cells)) as described:
        for done, (cell, features) in enumerate(zip(cells, described, strict=True), 1):
            if features is not None:
                found[cell.times(side_px)] = features
            progress("Describing patches", done / len(cells))
    if not found:
        raise InvalidInput(f"{slide.name} has no tissue to cluster. Check that it is the right slide.")
    return list(found), np.stack(list(found.values())), outline(tissue)


def class_shares(slide: Slide, boxes: list[Box], predictor: Predictor, progress: Progress) -> Floats:
    """For each patch, the share that the model gives each of LABEL_CLASSES. Glass beside tissue is not counted."""
    class_map, downsample = map_slide(slide, predictor, progress=progress), slide.base_view().downsample
    whole, counts = Box(0, 0, class_map.grid.box.width, class_map.grid.box.height), []
    for box in boxes:
        corners = class_map.grid.from_slide(np.reshape(box.edges, (2, 2)) * downsample).round()
        labels = class_map.labels[(Box.around(*corners.ravel()) & whole).slices]
        counts.append(np.bincount(labels.ravel(), minlength=len(LABEL_CLASSES)))
    shares = np.array(counts, np.float32) / np.sum(counts, 1, keepdims=True).clip(1)
    shares[shares[:, NOTHING] < _MOSTLY_GLASS, NOTHING] = 0
    return shares / shares.sum(1, keepdims=True).clip(1e-6)


def _is_white(pixels: Pixels) -> bool:
    return bool(np.mean(pixels.sum(2, np.uint16) > 3 * _WHITE) > _WHITE_SHARE)
