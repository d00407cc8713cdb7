"""Choose a slide's patches by what lies in them."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from histoscout.annotations.areas import paint, section
from histoscout.annotations.polygons import Region
from histoscout.arrays import Floats, Ints, Mask
from histoscout.classes import ADIPOSE, ARTIFACT, TISSUE_CLASSES, UNREADABLE
from histoscout.errors import InvalidInput
from histoscout.slides.info import SlideInfo

PAPER_BAGS = {
    "all": TISSUE_CLASSES,
    "no-artifacts": tuple(name for name in TISSUE_CLASSES if name != ARTIFACT),
    "no-artifacts-no-fat": tuple(name for name in TISSUE_CLASSES if name not in (ARTIFACT, ADIPOSE)),
}
DROPPED = ("unreadable", "little_tissue", "artifact", "other_classes")

_STEP_UM = 8  # 1.25x
_OBJECTIVES = np.array([1.25, 2.5, 5, 10, 20, 40, 80])
_NOMINAL_WITHIN = 0.15
_MOST_PATCHES = 20_000_000
_CODES = ("", *TISSUE_CLASSES, UNREADABLE)


@dataclass(frozen=True)
class Patching:
    size_px: int = 256
    magnification: float = 20
    overlap_px: int = 0
    min_tissue: float = 0.5
    max_artifact: float = 0.1

    @property
    def name(self) -> str:
        return f"{self.magnification:g}x_{self.size_px}px_{self.overlap_px}px_overlap"

    def downsample(self, slide: SlideInfo) -> float:
        return objective(slide) / self.magnification


@dataclass(frozen=True)
class Bag:
    corners: Ints
    """(N, x and y) in OpenSlide's level 0."""
    dropped: dict[str, int]
    """By the first of DROPPED that applies. Patches of plain glass are not counted."""


def objective(slide: SlideInfo) -> float:
    """10x is 1 µm/px. As in other tools, 0.263 µm/px counts as 40x, so that patches need no resampling."""
    exact = 10 / slide.mpp_x
    nearest = _OBJECTIVES[np.abs(np.log(_OBJECTIVES / exact)).argmin()]
    return float(nearest if abs(exact / nearest - 1) <= _NOMINAL_WITHIN else exact)


class TissueRaster:
    """A slide's classes at 1.25x. Artifacts on glass count as glass."""

    def __init__(self, regions: Sequence[Region], slide: SlideInfo) -> None:
        codes = [0, *(_CODES.index(UNREADABLE if it.kind == UNREADABLE else it.label) for it in regions)]
        self._slide, self._codes = slide, np.array(codes, np.uint8)[paint(regions, slide, _STEP_UM)]
        on = cv2.resize(
            section(regions, slide).view(np.uint8), self._codes.shape[::-1], interpolation=cv2.INTER_NEAREST
        )
        self._codes[(self._codes == _CODES.index(ARTIFACT)) & (on == 0)] = 0

    def usable_mask(self, level_0_size: tuple[int, int]) -> Mask:
        """Over all of OpenSlide's level 0."""
        slide, step_px = self._slide, _STEP_UM / np.array([self._slide.mpp_x, self._slide.mpp_y])
        left, top = np.array([slide.bounds_x_px, slide.bounds_y_px]) / step_px
        size, move = np.maximum(np.round(level_0_size / step_px), 1), np.array([[1, 0, left], [0, 1, top]])
        usable = self._where(PAPER_BAGS["no-artifacts"]).view(np.uint8)
        return cv2.warpAffine(usable, move, size.astype(int).tolist(), flags=cv2.INTER_NEAREST) > 0

    def bag(self, classes: Sequence[str], patching: Patching) -> Bag:
        slide, scale = self._slide, patching.downsample(self._slide)
        side = max(1, round(patching.size_px * scale))
        step = max(1, side - round(patching.overlap_px * scale))
        xs, ys = (np.arange(0, length - side + 1, step) for length in (slide.width_px, slide.height_px))
        if len(xs) * len(ys) > _MOST_PATCHES:
            raise InvalidInput(f"{slide.name} would have over {_MOST_PATCHES:,} patches. Choose larger ones.")

        def share(names: Sequence[str]) -> Floats:
            sums = cv2.integral(self._where(names).view(np.uint8))
            left, right = _edges(xs, side, slide.mpp_x, sums.shape[1] - 1)
            top, bottom = (edge[:, None] for edge in _edges(ys, side, slide.mpp_y, len(sums) - 1))
            inside = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
            return inside / ((right - left) * (bottom - top))

        tissue, chosen, unreadable = share(TISSUE_CLASSES), share(classes), share([UNREADABLE]) > 0
        faults = (
            unreadable,
            tissue < patching.min_tissue,
            share([ARTIFACT]) > (1 if ARTIFACT in classes else patching.max_artifact),
            (chosen < patching.min_tissue) | (chosen == 0),
        )
        kept, dropped = (tissue > 0) | unreadable, {}
        for reason, fault in zip(DROPPED, faults, strict=True):
            dropped[reason], kept = int((kept & fault).sum()), kept & ~fault
        rows, columns = np.nonzero(kept)
        return Bag(np.column_stack([xs[columns] + slide.bounds_x_px, ys[rows] + slide.bounds_y_px]), dropped)

    def _where(self, names: Sequence[str]) -> Mask:
        table = np.zeros(256, np.uint8)
        table[[_CODES.index(name) for name in names]] = 1
        return cv2.LUT(self._codes, table).view(bool)


def _edges(starts_px: Ints, side_px: int, mpp: float, limit: int) -> tuple[Ints, Ints]:
    first = np.minimum(np.round(starts_px * mpp / _STEP_UM), limit - 1)
    return first.astype(int), np.clip(np.round((starts_px + side_px) * mpp / _STEP_UM), first + 1, limit).astype(int)
