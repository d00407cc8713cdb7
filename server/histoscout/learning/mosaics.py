"""Training images for a dense model: examples joined into mosaics, with a target for every labelled cell.

A dense model meets borders between classes in every block, and never meets a tile's padded edge, so it
is trained on images that are like that too.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from histoscout.arrays import Floats, Ints, Mask, Pixels
from histoscout.classes import ADIPOSE, ARTIFACT, ARTIFACT_KINDS, EPITHELIUM, GLASS, LABEL_CLASSES, LYMPHOCYTES, STROMA
from histoscout.learning import augment
from histoscout.learning.artifacts import ARTIFACTS, smooth_noise
from histoscout.learning.examples import UNKNOWN, Example, Sample, cell_shares, spread

SIZE_PX = 256
_PIECES_ACROSS = 3
_LARGE_PX = 160  # a sample of this size fills its zone alone
_ARTIFACT_SHARE = 0.25
_SCALE_ERROR = 1.35
_USUAL_DENSITY, _LEAST_SOLID = 0.55, 0.08  # of green light
_CACHED_SAMPLES = 12288  # up to 3 GB
_LAYOUTS = 509
_ECHOES = (0, 61, 173, 397)  # after how many new mosaics one comes again
_TURNS = (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)
_HOW_OFTEN = {GLASS: 1, ADIPOSE: 1, LYMPHOCYTES: 1.5, ARTIFACT: 2}  # the other classes are harder, and have 3
_NOT_SOLID = [LABEL_CLASSES.index(GLASS), LABEL_CLASSES.index(ADIPOSE), UNKNOWN]


class Mosaics:
    """An endless, seeded series of (image, share of each of LABEL_CLASSES in each cell)."""

    def __init__(self, examples: Sequence[Example], cell_px: int, seed: int, artifacts: bool = True) -> None:
        self._cell_px, self._seed, self._artifacts = cell_px, seed, artifacts
        by_class: dict[str, dict[object, list[Example]]] = defaultdict(lambda: defaultdict(list))
        solid = defaultdict(list)
        for example in examples:
            by_class[example.label][example.case, example.artifact].append(example)
            if example.label in (EPITHELIUM, STROMA):
                solid[example.case].append(example)
        self._cases = [its for cases in by_class.values() for its in cases.values()]
        chances = [_HOW_OFTEN.get(name, 3) * _case_shares(cases.values()) for name, cases in by_class.items()]
        self._chances = np.concatenate(chances) / np.concatenate(chances).sum()
        self._load = functools.lru_cache(_CACHED_SAMPLES)(lambda example: example.load())
        self._gains = {case: _gain(its_examples) for case, its_examples in solid.items()}
        self._fresh = functools.lru_cache(3 * _ECHOES[-1])(self._make)

    def __getitem__(self, index: int) -> tuple[Pixels, Floats]:
        """Making a mosaic costs more than learning from it, so each comes back later, turned and tinted."""
        number, echo = divmod(index, len(_ECHOES))
        image, shares = self._fresh(abs(number - _ECHOES[echo]))
        rng = np.random.default_rng([self._seed, index, 1])
        flip, turns = rng.choice([1, -1]), int(rng.integers(4))
        image = cv2.flip(image, 0) if flip < 0 else image
        image = cv2.rotate(image, _TURNS[turns - 1]) if turns else image
        return augment.tint(image, rng), np.rot90(shares[::flip], turns)

    def _make(self, index: int) -> tuple[Pixels, Floats]:
        rng = np.random.default_rng([self._seed, index])
        drawn = self._artifacts and rng.random() < _ARTIFACT_SHARE
        image, labels, _ = self.draw(rng, rng.choice(ARTIFACT_KINDS) if drawn else None)
        return image, cell_shares(labels, self._cell_px)

    def draw(self, rng: Generator, artifact: str | None) -> tuple[Pixels, Ints, Mask]:
        """Return a mosaic, its pixels' labels, and where the artifact of that kind was drawn on it."""
        density, labels = self._join(rng)
        density, spoiled = augment.fade(augment.restain(density, rng), rng), np.zeros(labels.shape, bool)
        if artifact:
            solid = ~np.isin(labels, _NOT_SOLID) & (cv2.blur(density[..., 1], (15, 15)) > _LEAST_SOLID)
            drawing = ARTIFACTS[artifact][rng.integers(len(ARTIFACTS[artifact]))]
            changed, spoiled = drawing(density, solid, rng)
            if artifact == "blur":  # on fat and glass it hardly shows, so they count for neither
                labels[np.abs(changed - density).max(2) > 0] = UNKNOWN
            density, labels[spoiled] = changed, LABEL_CLASSES.index(ARTIFACT)
        return augment.rescan(density.astype(np.float32), rng), labels, spoiled

    def _join(self, rng: Generator) -> tuple[Floats, Ints]:
        """Cut the image into pieces, and group those into zones. A zone shows one class of one case."""
        centres, pieces = _layout(int(rng.integers(_LAYOUTS)))
        pieces = pieces.copy()
        zone_of = np.linalg.norm(centres[:, None] - rng.uniform(0, SIZE_PX, (rng.integers(1, 5), 2)), axis=2).argmin(1)
        zones, scale = zone_of.astype(np.uint8)[pieces], _SCALE_ERROR ** rng.uniform(-1, 1)
        made = Sample(np.zeros((SIZE_PX, SIZE_PX, 3), np.uint8), np.zeros((SIZE_PX, SIZE_PX), np.uint8))
        gains = {}
        for zone in np.unique(zone_of):
            examples = self._cases[rng.choice(len(self._cases), p=self._chances)]
            members = np.flatnonzero(zone_of == zone)
            gains[zone] = np.float32(self._gains.get(examples[0].case, 1))
            sample = self._load(examples[rng.integers(len(examples))])
            if min(sample.labels.shape) >= _LARGE_PX:
                pieces[zones == zone] = members[0]
                members = members[:1]
            for piece in members:
                _paste(sample, made, (pieces == piece).view(np.uint8), scale, rng)
                sample = sample if piece == members[-1] else self._load(examples[rng.integers(len(examples))])
        # Each zone gets its own tint, so that colour relative to the neighbours proves nothing.
        density = augment.to_density(made.pixels)
        for zone, gain in gains.items():
            cv2.copyTo(augment.restain(gain * density, rng, 0.4), (zones == zone).view(np.uint8), density)
        return _soften_seams(density, pieces), made.labels


def _case_shares(cases: Iterable[Sequence[Example]]) -> Floats:
    """More examples of a case add little, and least where they are cut from the same regions."""
    weights = np.array([len(examples) ** (1 / 3 if examples[0].kind == "region" else 1 / 2) for examples in cases])
    return weights / weights.sum()


def _gain(examples: Sequence[Example]) -> float:
    """What brings a case to the usual stain strength. Without it, a dark case beside a pale one is like a fold."""
    pictures = (example.load().pixels for example in spread(np.array(examples), 24))
    density = np.mean([np.quantile(augment.to_density(picture)[::4, ::4, 1], 0.6) for picture in pictures])
    return float(np.clip(_USUAL_DENSITY / (density + 1e-6), 0.35, 2))


@functools.cache
def _layout(seed: int) -> tuple[Floats, Ints]:
    """The pieces' centres, and the index of the one nearest to each pixel, with ragged borders."""
    rng, grid = np.random.default_rng(seed), np.indices((_PIECES_ACROSS, _PIECES_ACROSS)).reshape(2, -1).T
    centres = (grid + rng.uniform(0.1, 0.9, grid.shape)) * SIZE_PX / _PIECES_ACROSS
    x, y = (axis + 5 * smooth_noise(SIZE_PX, 10, rng) for axis in np.indices((SIZE_PX, SIZE_PX), np.float32))
    across, down = centres.astype(np.float32).T[..., None, None]
    return centres, np.asarray(((x - across) ** 2 + (y - down) ** 2).argmin(0), np.uint8)


def _paste(sample: Sample, onto: Sample, where: Ints, scale: float, rng: Generator) -> None:
    """Turn and scale the sample, and mirror it at its edges until it covers `where`."""
    left, top, width, height = cv2.boundingRect(where)
    if not width:
        return
    middle = np.array(sample.labels.shape[::-1]) / 2
    turn = cv2.getRotationMatrix2D(tuple(middle), rng.uniform(0, 360), scale)
    turn[:, 2] += np.array([width, height]) * rng.uniform(0.35, 0.65, 2) - middle
    flip, window = rng.choice([1, -1]), np.s_[top : top + height, left : left + width]
    for source, target, method in (
        (sample.pixels, onto.pixels, cv2.INTER_CUBIC),
        (sample.labels, onto.labels, cv2.INTER_NEAREST),
    ):
        piece = cv2.warpAffine(source[::flip], turn, (width, height), flags=method, borderMode=cv2.BORDER_REFLECT)
        cv2.copyTo(piece, where[window], target[window])


def _soften_seams(density: Floats, pieces: Ints) -> Floats:
    """A seam is sharper than any real edge, and the model must not need one to see that tissue is in focus."""
    seams = cv2.morphologyEx(pieces, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return cv2.copyTo(cv2.GaussianBlur(density, (0, 0), 1.3), seams, density)
