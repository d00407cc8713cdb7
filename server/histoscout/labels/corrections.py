"""Decide what, among the objects on a slide, a person has said. A model's own words never become labels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.annotation import Annotation
from histoscout.annotations.prediction_ids import Change, is_prediction, what_changed
from histoscout.errors import one_line
from histoscout.labels.label import Label
from histoscout.labels.names import IGNORE, ClassNames
from histoscout.labels.originals import Originals
from histoscout.slides.info import SlideInfo

_SLIVER_UM = 3  # editing tools shift a whole outline by less than this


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
    found, originals = Corrections(), Originals(predictions)
    whole = shapely.box(0, 0, slide.width_px, slide.height_px)
    for annotation in annotations:
        try:
            said = _what_was_said(annotation, originals, _SLIVER_UM / slide.mpp_x)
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


def is_far_off(shape: BaseGeometry) -> bool:
    """Beyond any slide, or not a number. Geometry operations fail on such shapes."""
    return not np.all(np.abs(shapely.get_coordinates(shape)) < 1e9)


def _what_was_said(annotation: Annotation, originals: Originals, sliver_px: float) -> BaseGeometry:
    shape, name = annotation.geometry, annotation.class_name
    if is_far_off(shape):
        raise _Skip("outside the slide")
    if is_prediction(annotation.identity, "organs"):
        raise _Skip("organ predictions")
    change = what_changed(annotation.identity, name, shape) if is_prediction(annotation.identity) else None
    if change == Change.NONE:
        raise _Skip("unchanged predictions")
    if change and originals.was_dragged(annotation):
        raise _Skip("predictions that were only dragged elsewhere")
    if change is None and annotation.predicted_class not in ("", name):
        change = Change.RECLASSIFIED
    if annotation.is_detection and change != Change.RECLASSIFIED:
        raise _Skip("detections")
    if not name:
        raise _Skip("without a class")
    if not annotation.on_first_plane:
        raise _Skip("on another plane of the image")
    shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    if not _parts(shape):
        raise _Skip("lines or empty shapes")
    if change == Change.RECLASSIFIED:
        return shape
    same = [parent.covered for parent in originals.parents(shape) if parent.class_name == name]
    if change == Change.RESHAPED:
        if annotation.identity not in originals.by_identity:
            raise _Skip("reshaped predictions whose first shape is not known")
        # Only itself and what it took in whole, so that the gain is the same after its neighbours are replaced.
        first = shapely.make_valid(originals.by_identity[annotation.identity])
        same = [first, *(other for other in same if (other - shape).area < sliver_px**2)]
    elif annotation.predicted_class and not same:
        raise _Skip("copies of predictions whose first shape is not known")
    if same and (shape := _gained(shape, shapely.union_all(same), sliver_px)).is_empty:
        raise _Skip("edited predictions that gained nothing")
    return shape


def _gained(shape: BaseGeometry, predicted: BaseGeometry, sliver_px: float) -> BaseGeometry:
    gained = shape - predicted
    if not shape.area:
        return gained
    return gained.buffer(-sliver_px).buffer(sliver_px * 1.01, join_style="mitre") & gained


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
