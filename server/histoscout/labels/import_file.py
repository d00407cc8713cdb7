"""Labels from a file."""

import getpass
from collections.abc import Mapping
from pathlib import Path

from histoscout.annotations.annotation import Annotation
from histoscout.annotations.point_tables import read_points
from histoscout.annotations.read_geojson import read_geojson
from histoscout.errors import InvalidInput
from histoscout.labels.corrections import find_corrections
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
        corrections = find_corrections(read_annotations(file, opened.info), originals, opened.info, names)
        if not corrections.labels and (corrections.skipped or not replace):
            left_out = ", ".join(f"{count} {what}" for what, count in corrections.skipped.items())
            raise InvalidInput(f"{file.name} has no labels for {opened.name}: {left_out or 'it is empty'}.")
        return submit(opened, corrections, sender, replace, load_predictor(chosen), progress)


def read_annotations(path: Path, slide: SlideInfo) -> list[Annotation]:
    text = read_text(path)
    is_json = text.lstrip().startswith(("{", "["))
    return read_geojson(text, path.name) if is_json else read_points(text, path.name, slide)
