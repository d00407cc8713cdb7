"""Organ outlines: what a file's or a reviewer's objects say, and how they are stored."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import shapely

from histoscout.analysis.survey import survey
from histoscout.annotations.annotation import Annotation
from histoscout.annotations.prediction_ids import Change, is_prediction, what_changed
from histoscout.errors import InvalidInput, one_line
from histoscout.labels.corrections import Corrections, is_far_off
from histoscout.labels.label import Label
from histoscout.labels.names import IGNORE, ClassNames
from histoscout.labels.pixels import store_pixels
from histoscout.labels.store import Sender, preview_labels, save_labels
from histoscout.labels.submit import Receipt, count_classes
from histoscout.organs.names import OTHER, organ_name
from histoscout.progress import Progress
from histoscout.slides.info import SlideInfo
from histoscout.slides.slide import Slide
from histoscout.slides.tissue_mask import STEP_PX, outline

UNJUDGED = "Ignore*"
"""The class of tissue that counts neither for nor against any organ."""

UNCHANGED = "Unchanged predictions"
REST = "All tissue without an outline"
_NAMELESS = re.compile(
    r"((layer|annotation|group|annotation group|region|roi|class) ?\d*|none|no class|)", re.IGNORECASE
)
_REDUCTION = 2  # outlines' pixels are stored at 5x


def find_outlines(annotations: Sequence[Annotation], slide: SlideInfo, class_map: Mapping[str, str]) -> Corrections:
    """A name such as 'Layer 1' that is not mapped gets no class. Tissue classes are left out."""
    found, whole = Corrections(), shapely.box(0, 0, slide.width_px, slide.height_px)
    mapped = {_plain(theirs): ours for theirs, ours in class_map.items()}
    for annotation in annotations:
        name, shape = one_line(annotation.class_name), annotation.geometry
        if annotation.is_detection or is_prediction(annotation.identity, "tissue"):
            found.skipped["detections or tissue predictions"] += 1
        elif _plain(name) not in mapped and ClassNames()(name) not in (None, IGNORE):
            found.skipped[f"of the tissue class '{name}'"] += 1
        elif not (parts := _areas(shapely.make_valid(shape) & whole) if not is_far_off(shape) and shape.area else []):
            found.skipped["points, lines, or outside the slide"] += 1
        elif _is_untouched(annotation):
            found.labels += [Label(part, UNJUDGED, UNCHANGED) for part in parts if name != OTHER]
        else:
            found.labels += [Label(part, _organ(name, mapped), name or "No class") for part in parts]
    return found


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("_", " ").split())


def _areas(shape: shapely.Geometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shapely.set_precision(shape, 0.01)))
    return [part.normalize() for part in parts if part.area]


def _is_untouched(annotation: Annotation) -> bool:
    if is_prediction(annotation.identity):
        return what_changed(annotation.identity, annotation.class_name, annotation.geometry) == Change.NONE
    return bool(annotation.predicted_class) and annotation.predicted_class == annotation.class_name  # a copy


def _organ(name: str, mapped: Mapping[str, str]) -> str | None:
    if (target := mapped.get(_plain(name or "No class"))) is None and _NAMELESS.fullmatch(_plain(name)):
        return None
    return UNJUDGED if ClassNames()(target or name) == IGNORE else organ_name(target or name)


def submit_outlines(
    slide: Slide, found: Corrections, complete: bool, sender: Sender, preview: bool, progress: Progress
) -> Receipt:
    """Replace the sender's outlines. On a complete slide, an outline of Other lies under them all."""
    sender, labels = replace(sender, task="organs"), list(found.labels)
    if complete and labels and all(label.class_name in (UNJUDGED, None) for label in labels):
        raise InvalidInput("None of these outlines names an organ. Give them a class, or edit the predictions.")
    rest = [Label(shapely.box(*slide.box.edges), OTHER, REST)] if complete else []
    if preview:
        changes = preview_labels(sender, slide.info, labels + rest, True)
    else:
        view, near = slide.base_view(), [replace(label, class_name=OTHER) for label in labels]
        if complete:
            tissue = outline(survey(slide, view, None, STEP_PX, progress).tissue)
            near = [
                Label(part, OTHER, REST) for part in _areas(shapely.transform(tissue, lambda xy: xy * view.downsample))
            ]
        changes = save_labels(sender, store_pixels(slide, near, progress, _REDUCTION), labels + rest, True)
    return Receipt(count_classes(slide, labels), dict(found.skipped), changes)
