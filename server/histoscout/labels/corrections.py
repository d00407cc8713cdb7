"""Decide what, among the objects on a slide, a person has said. A model's own words never become labels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.annotation import Annotation
from histoscout.annotations.prediction_ids import Change, is_prediction, what_changed
from histoscout.errors import one_line
from histoscout.labels.label import Label
from histoscout.labels.names import IGNORE, ClassNames
from histoscout.slides.info import SlideInfo

_SLIVER_UM = 3  # editing tools shift a whole outline by less than this
_SHARED_CORNERS = 3  # predictions lie on quarter pixels, so a drawn outline does not share this many by chance


class _Skip(Exception):
    """Its text completes 'Left out: 3 ...'."""


@dataclass
class Corrections:
    labels: list[Label] = field(default_factory=list)
    """Also those with an unknown name, and those whose class is Ignore."""
    skipped: Counter[str] = field(default_factory=Counter)

    @property
    def kept(self) -> list[Label]:
        return [label for label in self.labels if label.class_name != IGNORE]


def find_corrections(
    annotations: Sequence[Annotation], predictions: Sequence[Annotation], slide: SlideInfo, names: ClassNames
) -> Corrections:
    """`predictions` are the model's objects as it made them, for telling what a reshaped one has gained."""
    found, originals = Corrections(), _Originals(predictions, _SLIVER_UM / slide.mpp_x)
    whole = shapely.box(0, 0, slide.width_px, slide.height_px)
    for annotation in annotations:
        try:
            said = _what_was_said(annotation, originals)
        except _Skip as reason:
            found.skipped[str(reason)] += 1
            continue
        name = one_line(annotation.class_name)
        for part in _parts(said):
            on_slide = part if whole.covers(part) else part & whole
            pieces = _parts(on_slide if part.area == 0 else shapely.set_precision(on_slide, 0.01))
            pieces = [piece for piece in pieces if piece.geom_type == part.geom_type]
            found.labels += [Label(_canonical(piece), names(name), name) for piece in pieces]
            if not pieces:
                found.skipped["outside the slide"] += 1
    return found


def _what_was_said(annotation: Annotation, originals: "_Originals") -> BaseGeometry:
    shape, name = annotation.geometry, annotation.class_name
    if not np.all(np.abs(shapely.get_coordinates(shape)) < 1e9):
        raise _Skip("outside the slide")
    change = what_changed(annotation.identity, name, shape) if is_prediction(annotation.identity) else None
    if change == Change.NONE:
        raise _Skip("unchanged predictions")
    if change and originals.was_dragged(annotation):
        raise _Skip("predictions that were only dragged elsewhere")
    if annotation.is_detection and change != Change.RECLASSIFIED:
        raise _Skip("detections")
    if not name:
        raise _Skip("without a class")
    if not annotation.on_first_plane:
        raise _Skip("on another plane of the image")
    shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    if not _parts(shape):
        raise _Skip("lines or empty shapes")
    if change == Change.RESHAPED and annotation.identity not in originals.shapes:
        raise _Skip("reshaped predictions whose first shape is not known")
    # Splitting, merging or copying a prediction gives it a new UUID, but its corners still tell.
    if change == Change.RESHAPED or (change is None and originals.share_corners(shape)):
        shape = originals.gained(shape, name)
        if shape.is_empty:
            raise _Skip("edited predictions that gained nothing")
    return shape


class _Originals:
    def __init__(self, predictions: Sequence[Annotation], sliver_px: float) -> None:
        self._predictions, self._sliver_px = predictions, sliver_px
        self._tree = shapely.STRtree([prediction.geometry for prediction in predictions])
        self._corners = _corners([prediction.geometry for prediction in predictions])
        self.shapes = {prediction.identity: prediction.geometry for prediction in predictions}

    def was_dragged(self, annotation: Annotation) -> bool:
        """Whether it has its first outline, but elsewhere. That is a slip of the mouse."""
        now, first = annotation.geometry, self.shapes.get(annotation.identity)
        if first is None or not first.area or first.bounds == now.bounds:
            return False
        back = affinity.translate(now, first.bounds[0] - now.bounds[0], first.bounds[1] - now.bounds[1])
        return (shapely.make_valid(back) ^ first).area < 0.5 * first.length  # QuPath may round to whole pixels

    def share_corners(self, shape: BaseGeometry) -> bool:
        return len(self._corners & _corners([shape])) >= _SHARED_CORNERS

    def gained(self, shape: BaseGeometry, class_name: str) -> BaseGeometry:
        """What of the shape the model did not already give that class."""
        near = [self._predictions[n] for n in self._tree.query(shape)]
        same = [p.geometry for p in near if p.class_name == class_name and bool(p.geometry.area) == bool(shape.area)]
        gained = shape - shapely.union_all(shapely.make_valid(np.array(same, object)))
        if not shape.area:
            return gained
        return gained.buffer(-self._sliver_px).buffer(self._sliver_px * 1.01, join_style="mitre") & gained


def _corners(shapes: list[BaseGeometry]) -> set[tuple[float, float]]:
    return set(map(tuple, shapely.get_coordinates(shapes).tolist()))


def _parts(shape: BaseGeometry) -> list[BaseGeometry]:
    """The single points and polygons in any geometry."""
    if hasattr(shape, "geoms"):
        return [part for member in shape.geoms for part in _parts(member)]
    return [shape] if shape.geom_type in ("Point", "Polygon") and not shape.is_empty else []


def _canonical(shape: BaseGeometry) -> shapely.Point | shapely.Polygon:
    """One form for equal shapes, however QuPath has ordered or rounded their corners."""
    if isinstance(shape, shapely.Point):
        return shapely.Point(round(shape.x, 2), round(shape.y, 2))
    return cast(shapely.Polygon, shape.normalize())
