"""Features of a sample of outlined tissue, as other labs might have stained and scanned it."""

from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator
from threadpoolctl import threadpool_limits

from histoscout.analysis.scan import cell_features
from histoscout.arrays import Floats, Ints, Mask, Pixels
from histoscout.learning.augment import vary_alike
from histoscout.learning.organs.sources import OutlinedSlide
from histoscout.learning.organs.truth import UNKNOWN, Kind, read_truth
from histoscout.models.card import Card
from histoscout.models.predictor import RunningTrunk
from histoscout.organs.dense import CellTrunk, cell_trunks
from histoscout.organs.map_organs import survey_cells
from histoscout.organs.names import OTHER
from histoscout.organs.scorer import input_views
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress
from histoscout.slides.geometry import Box
from histoscout.slides.view import View

_BLOCK_CELLS = 6
_ROWS_PER_BLOCK = 16
_ORGAN_BLOCKS, _OTHER_BLOCKS = 96, 48  # on each slide
_PLAIN_EVERY = 4
_SCALE_ERROR = 1.4
_ISLAND_CELLS = (1.5, 3.0)  # its radius


@dataclass(frozen=True)
class Samples:
    """Cells of one kind on one slide."""

    kind: Kind
    features: Floats
    places: Ints
    """The row and column of each on the slide."""


def sample_slide(
    slide: OutlinedSlide, trunk: RunningTrunk, card: Card, small: Collection[str], seed: int, progress: Progress
) -> list[Samples]:
    """A cell's features take in its surroundings, so the `small` organs are also shown as islands in other tissue."""
    with slide.open() as opened:
        (seen, shares), views = survey_cells(opened, card), input_views(opened, card)
        truth, tissue = read_truth(slide, seen, card), np.argwhere(shares > 0.5)
        rng, trunks = np.random.default_rng([seed, int(slide.info.fingerprint[:8], 16)]), cell_trunks(trunk, card)
        plan: list[tuple[Ints, Ints | None]] = []
        for n, kind in enumerate(truth.kinds):
            cells = np.argwhere(truth.cells == n)
            count = min(4 * len(cells), _OTHER_BLOCKS if kind.organ == OTHER else _ORGAN_BLOCKS)
            chosen = cells[rng.integers(max(len(cells), 1), size=count)]
            plan += [(cell, None) for cell in chosen]
            plan += [(cell, rng.choice(tissue)) for cell in chosen if kind.organ in small]
        streams, padded = rng.spawn(len(plan)), np.pad(truth.cells, _BLOCK_CELLS, constant_values=UNKNOWN)

        def describe(n: int) -> tuple[Floats, Ints]:
            return _block(views, trunks, padded, *plan[n], streams[n], n % _PLAIN_EVERY > 0)

        blocks = []
        with threadpool_limits(1, "blas"), closing(map_in_threads(describe, range(len(plan)))) as described:
            for block in described:
                blocks.append(block)
                progress(f"Reading {slide.info.name}", len(blocks) / len(plan))
    if not blocks:
        return []
    features, places = map(np.concatenate, zip(*blocks, strict=True))
    kinds = truth.cells[tuple(places.T)]
    return [Samples(truth.kinds[n], features[kinds == n], places[kinds == n]) for n in np.unique(kinds)]


def _block(
    views: Sequence[View],
    trunks: Sequence[CellTrunk],
    padded: Ints,
    cell: Ints,
    host: Ints | None,
    rng: Generator,
    varied: bool,
) -> tuple[Floats, Ints]:
    """Some known cells around one, and where they are. That one is among them.

    With a host, they are a disc that is set in the tissue around that cell.
    """
    scale, own = _SCALE_ERROR ** rng.uniform(-1, 1) if varied else 1.0, rng.integers(1, _BLOCK_CELLS - 1, 2)
    corner = cell + 0.5 - (own + 0.5) * scale
    places = np.floor(corner + (np.indices((_BLOCK_CELLS,) * 2).transpose(1, 2, 0) + 0.5) * scale).astype(int)
    known = padded[places[..., 0] + _BLOCK_CELLS, places[..., 1] + _BLOCK_CELLS] != UNKNOWN
    order = rng.random(known.shape) + ~known
    order[tuple(own)] = -1
    wanted: Mask = known & (order <= np.sort(order, None)[_ROWS_PER_BLOCK - 1])
    images = [_read(view, trunk, corner, scale) for view, trunk in zip(views, trunks, strict=True)]
    turns = int(rng.integers(4))
    images = vary_alike(images, rng) if varied else images
    if host is not None:
        radius = rng.uniform(*_ISLAND_CELLS)
        around = vary_alike(
            [_read(v, t, host - _BLOCK_CELLS / 2, scale) for v, t in zip(views, trunks, strict=True)], rng
        )
        for trunk, image, other in zip(trunks, images, around, strict=True):
            side, halo = trunk.layout.cell_px, trunk.layout.halo_px
            centre = ((own[::-1] + 0.5) * side + halo).astype(int).tolist()
            cv2.copyTo(other, cv2.circle(np.ones(image.shape[:2], np.uint8), centre, int(radius * side), 0, -1), image)
        wanted = known & (np.hypot(*(np.indices(known.shape) - own[:, None, None])) < radius - 0.3)
    images = [np.rot90(image, turns) for image in images]
    wanted, places = np.rot90(wanted, turns), np.rot90(places, turns)
    features = [cell_features(trunk, trunk.layout, image, wanted) for trunk, image in zip(trunks, images, strict=True)]
    return np.hstack(features).astype(np.float16), places[wanted]


def _read(view: View, trunk: CellTrunk, corner: Floats, scale: float) -> Pixels:
    side = _BLOCK_CELLS * trunk.layout.cell_px + 2 * trunk.layout.halo_px
    top, left = (corner * trunk.layout.cell_px - scale * trunk.layout.halo_px).round().astype(int).tolist()
    pixels = view.read(Box(left, top, round(side * scale), round(side * scale)))
    return cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC)
