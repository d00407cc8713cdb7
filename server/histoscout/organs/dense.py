"""The default form: one trunk scanned densely at each magnification, and a head for each organ."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from histoscout.analysis.scan import scan
from histoscout.arrays import Floats, Mask, Pixels
from histoscout.models.card import Card, DenseScan, Device
from histoscout.models.predictor import RunningTrunk, load_running_trunk
from histoscout.models.store import Model
from histoscout.organs.head import OrganHead, head_file
from histoscout.organs.scorer import input_views
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide

_STRIDE_PX = 16
_BLOCK_PX = 1024
_ROWS_AT_ONCE = 1024


@dataclass(frozen=True)
class CellTrunk:
    """The trunk at one magnification, with its output averaged over each cell."""

    trunk: RunningTrunk
    layout: DenseScan

    def __call__(self, images: Pixels) -> Floats:
        features, side = self.trunk(images), self.layout.cell_px // _STRIDE_PX
        count, rows, columns, width = features.shape
        return np.sqrt(features.reshape(count, rows // side, side, columns // side, side, width).mean((2, 4)))


def cell_trunks(trunk: RunningTrunk, card: Card) -> list[CellTrunk]:
    sides = [round(card.cell_um / item.mpp) for item in card.inputs]
    return [CellTrunk(trunk, DenseScan(side, -(-card.scan.halo_px // side) * side)) for side in sides]


def scan_features(slide: Slide, trunk: RunningTrunk, card: Card, wanted: Mask, progress: Progress) -> Floats:
    """A row for each wanted cell, with the magnifications side by side."""
    rows = np.cumsum(wanted).reshape(wanted.shape) - 1
    features = np.empty((int(wanted.sum()), len(card.inputs), card.trunk.features), np.float16)

    def take(n: int, block: Box, found: Floats) -> None:
        features[rows[block.slices][wanted[block.slices]], n] = found

    def report(n: int, stage: str, done: float) -> None:
        progress(f"Finding organs at {10 / card.inputs[n].mpp:g}x", done)

    cells = Box(0, 0, wanted.shape[1], wanted.shape[0])
    for n, (view, its) in enumerate(zip(input_views(slide, card), cell_trunks(trunk, card), strict=True)):
        scan(view, its, its.layout, cells, wanted, partial(take, n), partial(report, n), _BLOCK_PX)
    return features.reshape(len(features), -1)


@dataclass(frozen=True)
class DenseScorer:
    card: Card
    trunk: RunningTrunk
    heads: dict[str, OrganHead]

    @property
    def device(self) -> str:
        return self.trunk.device

    @property
    def precision(self) -> str:
        return self.trunk.precision

    def scores(self, slide: Slide, wanted: Mask, organs: Sequence[str], progress: Progress) -> Floats:
        features = scan_features(slide, self.trunk, self.card, wanted, progress)

        def score(start: int) -> Floats:
            part = features[start : start + _ROWS_AT_ONCE].astype(np.float32)
            return np.column_stack([self.heads[name].score(part) for name in organs])

        with threadpool_limits(1, "blas"):
            return np.concatenate(list(map_in_threads(score, range(0, len(features), _ROWS_AT_ONCE))))


def load_heads(model: Model) -> dict[str, OrganHead]:
    return {name: OrganHead.from_bytes(model.read(head_file(n))) for n, name in enumerate(model.card.classes)}


def load_dense(model: Model, device: Device) -> DenseScorer:
    return DenseScorer(model.card, load_running_trunk(model, device), load_heads(model))
