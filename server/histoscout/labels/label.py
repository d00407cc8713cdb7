"""A label, and the places on a slide that it speaks for."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from histoscout.arrays import Floats


@dataclass(frozen=True)
class Label:
    geometry: Point | Polygon
    """In the slide's full-resolution pixels."""
    class_name: str | None
    """One of LABEL_CLASSES, or None while nobody has said what `given_name` means."""
    given_name: str

    @property
    def name(self) -> str:
        return self.class_name or self.given_name


def sample_labels(labels: Sequence[Label], step_px: float, margin_px: float) -> list[Floats]:
    """For each label, positions (N, x and y): a point's own, or a grid's inside a region and `margin_px` from its edge.

    Where labels of two classes overlap, the smaller one wins.
    """
    shapes = np.array([label.geometry for label in labels], object)
    areas, tree = shapely.area(shapes), shapely.STRtree(shapes)
    samples = []
    for label, area in zip(labels, areas, strict=True):
        shape: BaseGeometry = label.geometry
        if area:
            rivals = [n for n in tree.query(shape, "intersects") if areas[n] < area and labels[n].name != label.name]
            shape = shape - shapely.union_all(shapely.buffer(shapes[rivals], np.where(areas[rivals], 0, margin_px)))
        samples.append(_grid_inside(shape, step_px, margin_px) if area else shapely.get_coordinates(shape))
    return samples


def _grid_inside(shape: BaseGeometry, step_px: float, margin_px: float) -> Floats:
    core = shapely.buffer(shape, -margin_px)
    if not core.is_empty:
        left, top, right, bottom = np.divide(core.bounds, step_px)
        columns, rows = np.meshgrid(np.arange(int(left), right), np.arange(int(top), bottom))
        grid = (np.column_stack([columns.ravel(), rows.ravel()]) + 0.5) * step_px
        if len(inside := grid[shapely.contains_xy(core, *grid.T)]):
            return inside
    if shapely.is_empty(shape):
        return np.empty((0, 2))
    return shapely.get_coordinates(shapely.maximum_inscribed_circle([shape], margin_px / 4))[:1]
