"""Run a model on single places of a slide, or on loose patches."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from histoscout.analysis.scan import cell_features
from histoscout.arrays import Floats, Pixels
from histoscout.errors import InvalidInput
from histoscout.models.card import PatchScan
from histoscout.models.predictor import Predictor
from histoscout.parallel import map_in_threads
from histoscout.slides.view import View

PATCH_SIDE_RANGE_PX = (16, 2048)


def features_at(predictor: Predictor, view: View, places: Floats) -> Floats:
    """One row for a cell centred on each place: (N, x and y) in the slide's full-resolution pixels."""
    layout = predictor.model.card.scan
    boxes = [view.square_at(x, y, layout.cell_px).grown(layout.halo_px) for x, y in places]
    view.require(boxes)
    return np.concatenate(list(map_in_threads(lambda box: centre_features(predictor, view.read(box)), boxes)))


def centre_features(predictor: Predictor, pixels: Pixels, mpp: float | None = None) -> Floats:
    """One row, for the cell in the middle of a patch. `mpp` defaults to the model's own."""
    layout = predictor.model.card.scan
    side = layout.cell_px + 2 * layout.halo_px
    pixels = centred(_at_model_scale(predictor, pixels, mpp), side, side)
    return cell_features(predictor.trunk, layout, pixels, np.ones((1, 1), bool))


def patch_features(predictor: Predictor, pixels: Pixels, mpp: float | None = None) -> Floats:
    """One row for each cell of a patch that has no surroundings. It is mirrored outwards to give it some."""
    layout, pixels = predictor.model.card.scan, _at_model_scale(predictor, pixels, mpp)
    if isinstance(layout, PatchScan):
        return predictor.trunk(centred(pixels, *np.maximum(pixels.shape[:2], layout.patch_px))[None])[:, 0, 0]
    cells = -(-np.array(pixels.shape[:2]) // layout.cell_px)
    padded = centred(pixels, *(cells * layout.cell_px + 2 * layout.halo_px))
    return cell_features(predictor.trunk, layout, padded, np.ones(cells, bool))


def classify_patches(predictor: Predictor, patches: Iterable[Pixels], mpp: float | None = None) -> Iterator[Floats]:
    """Yield each patch's probabilities, in the order of the model's classes."""

    def classify(patch: Pixels) -> Floats:
        return np.asarray(predictor.head.probabilities(patch_features(predictor, patch, mpp)).mean(0))

    return map_in_threads(classify, patches)


def centred(pixels: Pixels, height: int, width: int) -> Pixels:
    """Crop an image, or mirror it outwards, to a size."""
    extra = np.maximum(np.array([height, width]) - pixels.shape[:2], 0)
    pixels = np.pad(pixels, [*zip(extra // 2, extra - extra // 2, strict=True), (0, 0)], "symmetric")
    top, left = (pixels.shape[0] - height) // 2, (pixels.shape[1] - width) // 2
    return pixels[top : top + height, left : left + width]


def _at_model_scale(predictor: Predictor, pixels: Pixels, mpp: float | None) -> Pixels:
    card = predictor.model.card
    scale = 1.0 if mpp is None else mpp / card.mpp
    size = np.array(pixels.shape[1::-1]) * scale
    if not (size.min() >= PATCH_SIDE_RANGE_PX[0] and size.max() <= PATCH_SIDE_RANGE_PX[1]):
        smallest, largest = (side * card.mpp for side in PATCH_SIDE_RANGE_PX)
        raise InvalidInput(f"A patch must be {smallest:g} to {largest:g} µm across. Check its pixel size.")
    if scale == 1:
        return pixels
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(pixels, size.round().astype(int).tolist(), interpolation=method)
