"""A model's cell probabilities as a clean map of classes."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from shapely.geometry.base import BaseGeometry

from histoscout.analysis.novelty import Novelty
from histoscout.arrays import Floats, Ints, Mask, Pixels
from histoscout.classes import GLASS, LABEL_CLASSES, Color
from histoscout.parallel import map_in_threads
from histoscout.slides.geometry import GRID_PX, Box

NOTHING = LABEL_CLASSES.index(GLASS)
"""The label of glass, and of all that was not scanned."""

_SURE = 0.6
_SMOOTHING_PX = 1.6  # in map pixels
_SMALLEST_REGION_PX = 20  # 0.005 mm² at 16 µm


@dataclass(frozen=True)
class Grid:
    """Squares laid over a slide from its corner, and a box of them."""

    box: Box
    step_px: tuple[float, float]
    """A square's size in the slide's full-resolution pixels."""

    def to_slide(self, points: Floats) -> Floats:
        """From (column, row) in the box to (x, y) on the slide, on quarter pixels."""
        return np.round((points + np.array([self.box.x, self.box.y])) * self.step_px / GRID_PX) * GRID_PX

    def from_slide(self, points: Floats) -> Floats:
        return np.asarray(points / self.step_px - np.array([self.box.x, self.box.y]))


@dataclass(frozen=True)
class Survey:
    """A first look at a slide. The arrays cover `grid`, which reaches a little beyond `region`."""

    region: BaseGeometry
    """What was asked for, in the slide's full-resolution pixels."""
    grid: Grid
    inside: Mask
    """Where the region is."""
    picture: Pixels
    tissue: Mask
    """What is not clean glass, in and near the region."""


@dataclass(frozen=True)
class LabelMap(Survey):
    colors: dict[str, Color]
    """The classes that get polygons."""
    labels: Ints
    """Indices into those, or `nothing`."""
    confidence: Floats

    @property
    def nothing(self) -> int:
        return len(self.colors)


@dataclass(frozen=True)
class ClassMap(LabelMap):
    """Its labels are also indices into LABEL_CLASSES."""

    probabilities: Floats
    """The model's own output in the order of LABEL_CLASSES, on a coarser grid with the same extent."""
    novelty: Novelty | None
    """On the same grid as the probabilities. A model without a reference gives none."""
    kinds: Floats | None
    """On that grid too: if a cell is an artifact, the probability of each of ARTIFACT_KINDS."""
    unreadable: Mask
    """Where the file is damaged. The labels there say Artifact."""

    @cached_property
    def tissue_cells(self) -> Mask:
        """The cells of that grid that are mostly tissue, and in the region."""
        tissue = ((self.labels != NOTHING) & self.inside).view(np.uint8) * 255
        return cv2.resize(tissue, self.probabilities.shape[1::-1], interpolation=cv2.INTER_AREA) > 127

    @cached_property
    def uncertain_cells(self) -> Mask:
        uncertain = self.tissue_cells.copy()
        uncertain[uncertain] = self.probabilities[uncertain].max(1) < _SURE
        return uncertain

    def uncertain_share(self) -> float:
        return float(self.uncertain_cells.sum() / max(self.tissue_cells.sum(), 1))

    def unfamiliar_share(self) -> float | None:
        cells = self.tissue_cells
        return float(np.mean(self.novelty.distance[cells] > 1)) if self.novelty and cells.any() else None


def in_label_order(probabilities: Floats, classes: tuple[str, ...], scanned: Mask) -> Floats:
    """Sort a model's outputs, with zeros for classes that it lacks. What was not scanned is glass."""
    ordered = np.zeros((*scanned.shape, len(LABEL_CLASSES)), np.float32)
    ordered[..., [LABEL_CLASSES.index(name) for name in classes]] = probabilities
    ordered[~scanned, NOTHING] = 1
    return ordered


def label_pixels(probabilities: Floats, scanned: Mask, tissue: Mask) -> tuple[Ints, Floats]:
    """Return labels and their confidence at the resolution of `tissue`, whose edge they keep.

    The last channel of the probabilities is that of nothing.
    """
    nothing = probabilities.shape[2] - 1

    def smooth(cells: Floats) -> Floats:
        pixels = cv2.resize(cells, tissue.shape[::-1], interpolation=cv2.INTER_LINEAR)
        return cv2.GaussianBlur(pixels, (0, 0), _SMOOTHING_PX, dst=pixels)

    labels, best = np.full(tissue.shape, nothing, np.uint8), np.zeros(tissue.shape, np.float32)
    for label in range(nothing + 1):
        score = smooth(probabilities[..., label] * scanned)
        labels[score > best] = label
        np.maximum(best, score, out=best)
    labels[~tissue] = nothing
    best /= np.maximum(smooth(scanned.astype(np.float32)), 1e-6)
    specks = list(map_in_threads(lambda n: small_regions(labels == n, _SMALLEST_REGION_PX), range(nothing + 1)))
    return fill_from_nearest(labels, np.logical_or.reduce(specks)), best


def small_regions(mask: Mask, area_px: float) -> Mask:
    regions = np.asarray(cv2.connectedComponents(mask.view(np.uint8), connectivity=4)[1], np.int32)[mask]
    small = np.zeros_like(mask)
    small[mask] = (np.bincount(regions) < area_px)[regions]
    return small


def fill_from_nearest(labels: Ints, gaps: Mask) -> Ints:
    """Give each pixel in the gaps the label of the nearest one outside them."""
    if gaps.all():
        return labels
    _, nearest = cv2.distanceTransformWithLabels(gaps.view(np.uint8), cv2.DIST_L1, 3, labelType=cv2.DIST_LABEL_PIXEL)
    labels[gaps] = labels[~gaps][nearest[gaps].astype(int) - 1]
    return labels
