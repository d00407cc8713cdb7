"""Labels from a file."""

import dataclasses
import getpass
from collections.abc import Mapping
from pathlib import Path

from histoscout.annotations.annotation import Annotation
from histoscout.annotations.point_tables import read_points
from histoscout.annotations.prediction_ids import Change, is_prediction, what_changed
from histoscout.annotations.read_geojson import read_geojson
from histoscout.errors import InvalidInput
from histoscout.labels.corrections import find_corrections, is_far_off
from histoscout.labels.names import ClassNames
from histoscout.labels.store import DEFAULT_LABEL_SET, Sender
from histoscout.labels.submit import Receipt, submit
from histoscout.models.predictor import load_predictor
from histoscout.models.store import load_model
from histoscout.progress import Progress, no_progress
from histoscout.slides.info import SlideInfo
from histoscout.slides.slide import open_slide
from histoscout.tables import read_text


def import_labels(
    slide: Path,
    file: Path,
    *,
    label_set: str = DEFAULT_LABEL_SET,
    reviewer: str | None = None,
    class_map: Mapping[str, str] | None = None,
    predictions: Path | None = None,
    accept_model_output: bool = False,
    replace: bool = False,
    mpp: float | None = None,
    model: str | None = None,
    progress: Progress = no_progress,
) -> Receipt:
    """Add a file's labels. With `replace`, this reviewer's earlier imports for the slide are withdrawn."""
    sender = Sender(label_set, getpass.getuser() if reviewer is None else reviewer, "file")
    names, chosen = ClassNames(class_map), load_model(model)
    with open_slide(slide, mpp) as opened:
        originals = read_annotations(predictions, opened.info) if predictions else []
        annotations = read_annotations(file, opened.info)
        if not accept_model_output and not predictions:
            _refuse_model_table(annotations, file.name)
        # A table marks its corrected rows like the rest, so only the originals can tell them apart.
        annotations = [a if a.identity else dataclasses.replace(a, predicted_class="") for a in annotations]
        if predictions:
            _refuse_other_form(annotations, originals, predictions.name)
        else:
            _refuse_unclear_edits(annotations, file.name)
        corrections = find_corrections(annotations, originals, opened.info, names)
        if not corrections.labels and (corrections.skipped or not replace):
            left_out = ", ".join(f"{count} {what}" for what, count in corrections.skipped.items())
            raise InvalidInput(f"{file.name} has no labels for {opened.name}: {left_out or 'it is empty'}.")
        return submit(opened, corrections, sender, replace, load_predictor(chosen), progress)


def _refuse_model_table(annotations: list[Annotation], where: str) -> None:
    if any(a.predicted_class and not a.identity for a in annotations):
        raise InvalidInput(
            f"{where} is a model's output, which must not become labels. If you corrected it, give the first "
            "version with --predictions. If a person has checked every row, add --accept-model-output."
        )


def _refuse_other_form(annotations: list[Annotation], originals: list[Annotation], where: str) -> None:
    if annotations and {bool(a.geometry.area) for a in annotations}.isdisjoint(
        bool(p.geometry.area) for p in originals
    ):
        raise InvalidInput(
            f"{where} has no predictions of the form that you are importing. Give --predictions the file that you "
            "edited, such as tissue-points.geojson for points, or leave it out if you drew everything."
        )


def _refuse_unclear_edits(annotations: list[Annotation], where: str) -> None:
    """Stop where only the predictions as they arrived could tell a person's word from a model's."""
    predicted = {bool(a.geometry.area) for a in annotations if is_prediction(a.identity) or a.predicted_class}
    for a in annotations:
        if is_far_off(a.geometry):
            continue
        if is_prediction(a.identity):
            unclear = what_changed(a.identity, a.class_name, a.geometry) == Change.RESHAPED
        else:
            unclear = a.predicted_class in ("", a.class_name) and bool(a.geometry.area) in predicted
        if unclear and a.class_name and not a.is_detection:
            raise InvalidInput(
                f"{where} has predictions, and objects that may be reshaped, merged or copied ones. To tell what a "
                "person added, give the file that they came from with --predictions, or use Send corrections in QuPath."
            )


def read_annotations(path: Path, slide: SlideInfo) -> list[Annotation]:
    text = read_text(path)
    is_json = text.lstrip().startswith(("{", "["))
    return read_geojson(text, path.name) if is_json else read_points(text, path.name, slide)
