"""Trace an object back to the predictions that it was made from. Originals.groovy is the same for the client."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.annotation import Annotation
from histoscout.slides.geometry import GRID_PX

_SHARED_CORNERS = 3  # predictions lie on quarter pixels, so a drawn outline does not share this many by chance
_SAMPLES = 16  # of an outline's corners. Three quarters must keep one distance from a prediction, to half a pixel.

_Corners = set[tuple[float, float]]


class Original:
    def __init__(self, geometry: BaseGeometry, class_name: str) -> None:
        self.geometry, self.class_name = geometry, class_name

    @cached_property
    def corners(self) -> _Corners:
        return _corners(self.geometry)

    @cached_property
    def covered(self) -> BaseGeometry:
        """A valid shape, which the tiles of one class are not until they are joined."""
        return shapely.union_all(shapely.make_valid(shapely.get_parts(self.geometry)))

    @cached_property
    def outline(self) -> BaseGeometry:
        shapely.prepare(outline := self.geometry.boundary)
        return outline

    def is_followed_by(self, shape: BaseGeometry) -> bool:
        """Whether a part of the shape keeps one distance from this outline, as a shrunk or expanded copy does."""
        for corners in map(shapely.get_coordinates, shapely.get_parts(shape)):
            if len(corners) >= _SAMPLES:
                samples = shapely.points(corners[np.arange(_SAMPLES) * len(corners) // _SAMPLES])
                distances = np.sort(shapely.distance(self.outline, samples))
                if np.mean(np.abs(distances - distances[_SAMPLES // 2]) <= 0.5) >= 0.75:
                    return True
        return False


class Originals:
    """The predictions as they arrived. One without a class is a selection that they were cut to."""

    def __init__(self, predictions: Sequence[Annotation]) -> None:
        self.by_identity = {p.identity: p.geometry for p in predictions}
        self._selections = [Original(p.geometry, "") for p in predictions if not p.class_name and p.geometry.area]
        self._all = [Original(p.geometry, p.class_name) for p in predictions if p.class_name and not p.is_detection]
        tiles = defaultdict(list)
        for tile in predictions:
            if tile.class_name and tile.is_detection and isinstance(tile.geometry, shapely.Polygon):
                tiles[tile.class_name].append(tile.geometry)
        self._all += [Original(shapely.MultiPolygon(shapes), name) for name, shapes in tiles.items()]
        self._tree = shapely.STRtree([original.geometry for original in self._all])

    def was_dragged(self, annotation: Annotation) -> bool:
        """Whether it has its first outline, but elsewhere. That is a slip of the mouse."""
        now, first = annotation.geometry, self.by_identity.get(annotation.identity)
        if first is None or not first.area or first.bounds == now.bounds:
            return False
        back = affinity.translate(now, first.bounds[0] - now.bounds[0], first.bounds[1] - now.bounds[1])
        return (shapely.make_valid(back) ^ first).area < 0.5 * first.length  # QuPath may round to whole pixels

    def parents(self, shape: BaseGeometry) -> list[Original]:
        """Splitting, merging or copying a prediction gives it a new UUID, but its outline still tells."""
        near = [self._all[n] for n in sorted(self._tree.query(shape))]
        near, corners = [p for p in near if bool(p.geometry.area) == bool(shape.area)], _corners(shape)
        if not shape.area or not near:
            return [p for p in near if corners & p.corners]
        corners.difference_update(*(selection.corners for selection in self._selections))
        drawn = any(selection.is_followed_by(shape) for selection in self._selections)
        alike = [
            p for p in near if len(corners & p.corners) >= _SHARED_CORNERS or (not drawn and p.is_followed_by(shape))
        ]
        core = shape.buffer(-GRID_PX) if alike else shape  # a neighbour shares corners too, but no area
        return [p for p in alike if core.intersects(p.covered)]


def _corners(shape: BaseGeometry) -> _Corners:
    return {(x, y) for x, y in shapely.get_coordinates(shape).tolist()}
