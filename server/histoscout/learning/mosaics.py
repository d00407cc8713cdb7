"""Training images for a dense model: labelled tiles joined into mosaics, with a target for every cell.

A dense model meets borders between classes in every block, and never meets a tile's padded edge, so it
is trained on images that are like that too.
"""

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from histoscout.arrays import Floats, Ints, Pixels
from histoscout.classes import ADIPOSE, ARTIFACT, GLASS
from histoscout.learning import augment
from histoscout.learning.artifacts import ARTIFACTS, smooth_noise
from histoscout.learning.tiles import Tile

SIZE_PX = 256
_PIECES_ACROSS = 3
_ARTIFACT_SHARE = 0.3
_SCALE_ERROR = 1.35


class Mosaics:
    """An endless, seeded series of (image, share of each class in each cell)."""

    def __init__(self, tiles: Sequence[Tile], classes: Sequence[str], cell_px: int, seed: int) -> None:
        self._classes, self._cell_px, self._seed = list(classes), cell_px, seed
        by_class: dict[str, dict[str, list[Pixels]]] = defaultdict(lambda: defaultdict(list))
        for tile in tiles:
            by_class[tile.label][tile.case].append(tile.pixels)
        self._cases = {self._classes.index(label): list(cases.values()) for label, cases in by_class.items()}
        self._solid = np.array([name not in (GLASS, ADIPOSE) for name in classes])

    def __getitem__(self, index: int) -> tuple[Pixels, Floats]:
        rng = np.random.default_rng([self._seed, index])
        density, labels = self._join_tiles(rng)
        density = augment.fade(augment.restain(density, rng), rng)
        if ARTIFACT in self._classes and rng.random() < _ARTIFACT_SHARE:
            density, spoiled = ARTIFACTS[rng.integers(len(ARTIFACTS))](density, self._solid[labels], rng)
            labels[spoiled] = self._classes.index(ARTIFACT)
        cells = SIZE_PX // self._cell_px
        one_hot = np.eye(len(self._classes), dtype=np.float32)[labels[::4, ::4]]
        shares = one_hot.reshape(cells, self._cell_px // 4, cells, self._cell_px // 4, -1).mean((1, 3))
        return augment.rescan(density.astype(np.float32), rng), shares

    def _join_tiles(self, rng: Generator) -> tuple[Floats, Ints]:
        """Give each piece of a random partition its own tile. Neighbours often share a class and a case."""
        grid = np.indices((_PIECES_ACROSS, _PIECES_ACROSS)).reshape(2, -1).T
        centres = (grid + rng.uniform(0.1, 0.9, grid.shape)) * SIZE_PX / _PIECES_ACROSS
        pieces = _nearest(centres, rng)
        zones = rng.uniform(0, SIZE_PX, (rng.integers(1, 5), 2))
        sources = [self._pick_source(rng) for _ in zones]
        scale = _SCALE_ERROR ** rng.uniform(-1, 1)
        image, piece_labels = np.zeros((SIZE_PX, SIZE_PX, 3), np.uint8), []
        for piece, centre in enumerate(centres):
            label, tiles = sources[np.linalg.norm(zones - centre, axis=1).argmin()]
            _paste(tiles[rng.integers(len(tiles))], image, (pieces == piece).view(np.uint8), scale, rng)
            piece_labels.append(label)
        labels = np.array(piece_labels, np.uint8)[pieces]
        # Each class gets its own tint, so that colour relative to the neighbours proves nothing.
        density = augment.to_density(image)
        for label in np.unique(piece_labels)[1:]:
            cv2.copyTo(augment.restain(density, rng, 0.5), (labels == label).view(np.uint8), density)
        return _soften_seams(density, pieces), labels

    def _pick_source(self, rng: Generator) -> tuple[int, list[Pixels]]:
        """Classes come equally often; a case comes by the square root of its number of tiles."""
        label = int(rng.choice(list(self._cases)))
        weights = np.sqrt([len(tiles) for tiles in self._cases[label]])
        return label, self._cases[label][rng.choice(len(weights), p=weights / weights.sum())]


def _nearest(centres: Floats, rng: Generator) -> Ints:
    """The index of the centre nearest to each pixel, with ragged borders."""
    x, y = (axis + 5 * smooth_noise(SIZE_PX, 10, rng) for axis in np.indices((SIZE_PX, SIZE_PX), np.float32))
    across, down = centres.astype(np.float32).T[..., None, None]
    return np.asarray(((x - across) ** 2 + (y - down) ** 2).argmin(0), np.uint8)


def _paste(tile: Pixels, image: Pixels, where: Ints, scale: float, rng: Generator) -> None:
    """Turn and scale the tile, and mirror it at its edges until it covers `where`."""
    left, top, width, height = cv2.boundingRect(where)
    if not width:
        return
    middle = np.array(tile.shape[1::-1]) / 2
    turn = cv2.getRotationMatrix2D(tuple(middle), rng.uniform(0, 360), scale)
    turn[:, 2] += np.array([width, height]) * rng.uniform(0.35, 0.65, 2) - middle
    tile = tile[::-1] if rng.random() < 0.5 else tile
    piece = cv2.warpAffine(tile, turn, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
    window = np.s_[top : top + height, left : left + width]
    np.copyto(image[window], piece, where=where[window][..., None] > 0)


def _soften_seams(density: Floats, pieces: Ints) -> Floats:
    """A seam is sharper than any real edge, and the model must not need one to see that tissue is in focus."""
    seams = cv2.morphologyEx(pieces, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return cv2.copyTo(cv2.GaussianBlur(density, (0, 0), 1.3), seams, density)
