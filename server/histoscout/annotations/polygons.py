"""Trace a class map into smooth polygons that are valid and never overlap.

All regions are cut from one network of pixel borders, so neighbours share their outlines exactly.
Smoothing moves each corner by less than half a map pixel, rounding included, which cannot make borders cross.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from histoscout.analysis.class_map import LabelMap
from histoscout.arrays import Floats, Ints, Mask
from histoscout.classes import ARTIFACT
from histoscout.slides.geometry import GRID_PX

_SMOOTHING_ROUNDS = 4
_SIMPLIFY = 0.6  # in map pixels


@dataclass(frozen=True)
class Region:
    polygon: Polygon
    """In the slide's full-resolution pixels."""
    label: str
    confidence: float
    kind: str | None = None
    """Of an artifact."""
    covers_tissue: bool = False
    """Of an artifact that a reviewer drew over what the model took for tissue."""

    @property
    def is_on_section(self) -> bool:
        """Whether it surely is. Ink and dirt can also lie on glass."""
        return self.label != ARTIFACT or self.kind in ("blur", "fold") or self.covers_tissue

    @staticmethod
    def parts_of(shape: BaseGeometry, label: str, confidence: float, kind: str | None = None) -> list["Region"]:
        return [Region(part, label, confidence, kind) for part in shapely.get_parts(shape) if part.area > 0]

    def without(self, shape: BaseGeometry) -> list["Region"]:
        if not shape.intersects(self.polygon):
            return [self]
        parts = shapely.get_parts(shapely.difference(self.polygon, shape, grid_size=GRID_PX))
        return [replace(self, polygon=part) for part in parts if part.area > 0]


def trace_regions(class_map: LabelMap) -> list[Region]:
    """Return the connected regions of each class, largest first."""
    labels, grid = class_map.labels, class_map.grid
    sides = _sides(labels, class_map.nothing)
    borders = _segments(*sides, joined=False)
    if not len(borders):
        return []
    lines = shapely.line_merge(shapely.multilinestrings(_segments(*sides, joined=True).astype(float)))
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    columns, rows = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    classified = labels[rows, columns] != class_map.nothing
    faces, rows, columns = shapely.segmentize(faces[classified], 1), rows[classified], columns[classified]

    corners, smoothed = _smoothed_corners(borders, min(0.45, 0.5 - GRID_PX / min(grid.step_px)))
    faces = shapely.transform(faces, lambda xy: grid.to_slide(smoothed[np.searchsorted(corners, _keys(xy))]))
    faces = shapely.coverage_simplify(faces, _SIMPLIFY * min(grid.step_px))
    shapely.prepare(class_map.region)
    crossing = ~shapely.covers(class_map.region, faces)
    faces[crossing] = shapely.intersection(faces[crossing], class_map.region, grid_size=GRID_PX)

    confidences = _mean_confidences(class_map, rows, columns)
    regions = [
        region
        for face, label, confidence in zip(faces, labels[rows, columns], confidences, strict=True)
        for region in Region.parts_of(face, list(class_map.colors)[label], round(float(confidence), 3))
    ]
    return sorted(regions, key=lambda region: -region.polygon.area)


def _sides(labels: Ints, nothing: int) -> tuple[Mask, Mask]:
    """Between which pixels a border runs: level sides, and upright ones."""
    padded = np.pad(labels, 1, constant_values=nothing)
    return padded[1:, 1:-1] != padded[:-1, 1:-1], padded[1:-1, 1:] != padded[1:-1, :-1]


def _segments(level: Mask, upright: Mask, joined: bool) -> Ints:
    """The sides as (N, 2 ends, x and y). `joined`, each runs on until another meets it."""

    def along_rows(sides: Mask, across: Mask) -> Ints:
        met = np.pad(across, ((1, 0), (0, 0))) | np.pad(across, ((0, 1), (0, 0))) | (not joined)
        starts, ends = (np.divmod(np.flatnonzero(sides & it), sides.shape[1]) for it in (met[:, :-1], met[:, 1:]))
        return np.stack([starts[1], starts[0], ends[1] + 1, ends[0]], 1).reshape(-1, 2, 2)

    return np.concatenate([along_rows(level, upright), along_rows(upright.T, level.T)[..., ::-1]])


def _keys(corners: Floats) -> Ints:
    whole = np.rint(corners).astype(np.int64)
    return np.asarray(whole[..., 0] << 32 | whole[..., 1])


def _smoothed_corners(borders: Ints, max_shift: float) -> tuple[Ints, Floats]:
    """Return the corners' sorted keys, and their positions once each has moved towards its neighbours."""
    keys, first, ends = np.unique(_keys(borders).ravel(), return_index=True, return_inverse=True)
    start = borders.reshape(-1, 2)[first].astype(float)
    other_ends, neighbours = ends.reshape(-1, 2)[:, ::-1].ravel(), np.bincount(ends)[:, None]
    reach = np.where((start == 0) | (start == start.max(0)), 0, max_shift)  # the map's own edge stays put
    position = start
    for _ in range(_SMOOTHING_ROUNDS):
        around = np.column_stack([np.bincount(ends, axis[other_ends]) for axis in position.T]) / neighbours
        position = np.clip((position + around) / 2, start - reach, start + reach)
    return keys, position


def _mean_confidences(class_map: LabelMap, rows: Ints, columns: Ints) -> Floats:
    """The mean over the connected region that each given pixel lies in."""
    means, labels = np.zeros(len(rows)), class_map.labels[rows, columns]
    for label in np.unique(labels):
        where = class_map.labels == label
        regions = cv2.connectedComponents(where.view(np.uint8), connectivity=4)[1]
        asked = regions[rows, columns][labels == label]
        sums, sizes = np.bincount(regions[where], class_map.confidence[where]), np.bincount(regions[where])
        means[labels == label] = sums[asked] / sizes[asked]
    return means
