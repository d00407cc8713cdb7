"""Run a trunk over the wanted cells of a slide."""

from collections.abc import Callable
from contextlib import closing

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from threadpoolctl import threadpool_limits

from histoscout.analysis.blocks import plan_blocks
from histoscout.arrays import Floats, Mask, Pixels
from histoscout.models.card import PatchScan, Scan
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress, no_progress
from histoscout.slides.geometry import Box
from histoscout.slides.view import View

BLOCK_PX = 2048
_SMALL_BLOCK_PX, _FEW_PIXELS = 1024, 16 << 20  # so that a small job has a block for each core
_PATCH_BLOCK_CELLS = 3


def scan(
    view: View,
    trunk: Callable[[Pixels], Floats],
    layout: Scan,
    cells: Box,
    wanted: Mask,
    take: Callable[[Box, Floats], None],
    progress: Progress = no_progress,
    block_px: int = BLOCK_PX,
) -> None:
    """`wanted` covers `cells`, a box on the trunk's grid.

    Several threads call `take`, each with a block of `wanted` and a row of features for each wanted cell in it.
    """
    block_px = min(block_px, _SMALL_BLOCK_PX) if wanted.sum() * layout.cell_px**2 < _FEW_PIXELS else block_px
    side = _PATCH_BLOCK_CELLS if isinstance(layout, PatchScan) else block_px // layout.cell_px
    blocks = plan_blocks(wanted, side, layout.halo_px // layout.cell_px)

    def on_view(block: Box) -> Box:
        return block.moved(cells.x, cells.y).times(layout.cell_px).grown(layout.halo_px)

    def run(block: Box) -> int:
        take(block, cell_features(trunk, layout, view.read(on_view(block)), wanted[block.slices]))
        return block.area

    view.require(map(on_view, blocks))
    done, total = 0, sum(block.area for block in blocks)
    with threadpool_limits(1, "blas"), closing(map_in_threads(run, blocks)) as finished:
        for area in finished:
            done += area
            progress("Classifying", done / total)


def cell_features(trunk: Callable[[Pixels], Floats], layout: Scan, pixels: Pixels, wanted: Mask) -> Floats:
    """One row for each wanted cell of a block. `pixels` include the halo."""
    if isinstance(layout, PatchScan):
        patches = sliding_window_view(pixels, (layout.patch_px, layout.patch_px, 3))
        return trunk(patches[:: layout.cell_px, :: layout.cell_px, 0][wanted])[:, 0, 0]
    halo = layout.halo_px // layout.cell_px
    features = trunk(np.ascontiguousarray(pixels[None]))[0]
    return np.asarray(features[halo : halo + wanted.shape[0], halo : halo + wanted.shape[1]][wanted])
