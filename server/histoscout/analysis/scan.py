"""Run a model over the wanted cells of a slide, or over loose patches."""

from collections.abc import Iterable, Iterator
from contextlib import closing

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from threadpoolctl import threadpool_limits

from histoscout.analysis.blocks import plan_blocks
from histoscout.arrays import Floats, Mask, Pixels
from histoscout.errors import InvalidInput
from histoscout.models.card import PatchScan
from histoscout.models.predictor import Predictor
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress, no_progress
from histoscout.slides.geometry import Box
from histoscout.slides.view import View

BLOCK_PX = 1024
PATCH_SIDE_RANGE_PX = (16, 2048)
_PATCH_BLOCK_CELLS = 3


def scan(
    view: View,
    predictor: Predictor,
    cells: Box,
    wanted: Mask,
    progress: Progress = no_progress,
    block_px: int = BLOCK_PX,
) -> Floats:
    """Return the probabilities of each of `cells`, a box on the model's grid. Unwanted cells get zeros."""
    card = predictor.model.card
    cell_px, halo_px = card.scan.cell_px, card.scan.halo_px
    side = _PATCH_BLOCK_CELLS if isinstance(card.scan, PatchScan) else block_px // cell_px
    blocks = plan_blocks(wanted, side, halo_px // cell_px)
    probabilities = np.zeros((*wanted.shape, len(card.classes)), np.float32)

    def on_view(block: Box) -> Box:
        return block.moved(cells.x, cells.y).times(cell_px).grown(halo_px)

    def run(block: Box) -> int:
        features = _cell_features(predictor, view.read(on_view(block)), wanted[block.slices])
        probabilities[block.slices][wanted[block.slices]] = predictor.head.probabilities(features)
        return block.area

    view.require(map(on_view, blocks))
    done, total = 0, sum(block.area for block in blocks)
    with threadpool_limits(1, "blas"), closing(map_in_threads(run, blocks)) as finished:
        for area in finished:
            done += area
            progress("Classifying", done / total)
    return probabilities


def _cell_features(predictor: Predictor, pixels: Pixels, wanted: Mask) -> Floats:
    """One row for each wanted cell of a block. `pixels` include the halo."""
    layout = predictor.model.card.scan
    if isinstance(layout, PatchScan):
        patches = sliding_window_view(pixels, (layout.patch_px, layout.patch_px, 3))
        return predictor.trunk(patches[:: layout.cell_px, :: layout.cell_px, 0][wanted])[:, 0, 0]
    halo = layout.halo_px // layout.cell_px
    features = predictor.trunk(pixels[None])[0]
    return np.asarray(features[halo : halo + wanted.shape[0], halo : halo + wanted.shape[1]][wanted])


def features_at(predictor: Predictor, view: View, places: Floats) -> Floats:
    """One row for a cell centred on each place: (N, x and y) in the slide's full-resolution pixels."""
    layout = predictor.model.card.scan
    boxes = [view.square_at(x, y, layout.cell_px).grown(layout.halo_px) for x, y in places]
    view.require(boxes)
    one_cell = np.ones((1, 1), bool)
    return np.concatenate(list(map_in_threads(lambda box: _cell_features(predictor, view.read(box), one_cell), boxes)))


def patch_features(predictor: Predictor, pixels: Pixels, mpp: float | None = None) -> Floats:
    """One row for each cell of a patch that has no surroundings. `mpp` defaults to the model's own."""
    card = predictor.model.card
    scale = 1.0 if mpp is None else mpp / card.mpp
    size = np.array(pixels.shape[1::-1]) * scale
    if not (size.min() >= PATCH_SIDE_RANGE_PX[0] and size.max() <= PATCH_SIDE_RANGE_PX[1]):
        smallest, largest = (side * card.mpp for side in PATCH_SIDE_RANGE_PX)
        raise InvalidInput(f"A patch must be {smallest:g} to {largest:g} µm across. Check its pixel size.")
    if scale != 1:
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        pixels = cv2.resize(pixels, size.round().astype(int).tolist(), interpolation=method)
    if isinstance(card.scan, PatchScan):
        return predictor.trunk(pixels[None])[:, 0, 0]
    # Mirror the patch outwards, until whole cells cover it and have their halo.
    shape = np.array(pixels.shape[:2])
    cells = -(-shape // card.scan.cell_px)
    extra = cells * card.scan.cell_px + 2 * card.scan.halo_px - shape
    padded = np.pad(pixels, [*zip(extra // 2, extra - extra // 2, strict=True), (0, 0)], "symmetric")
    return _cell_features(predictor, padded, np.ones(cells, bool))


def classify_patches(predictor: Predictor, patches: Iterable[Pixels], mpp: float | None = None) -> Iterator[Floats]:
    """Yield each patch's probabilities, in the order of the model's classes."""

    def classify(patch: Pixels) -> Floats:
        return np.asarray(predictor.head.probabilities(patch_features(predictor, patch, mpp)).mean(0))

    return map_in_threads(classify, patches)
