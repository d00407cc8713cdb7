"""Take a person's objects on a slide into the store, and report what became of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from histoscout.analysis.map_slide import model_view
from histoscout.analysis.spots import features_at
from histoscout.classes import says_the_same
from histoscout.labels.corrections import Corrections
from histoscout.labels.label import Label, sample_labels
from histoscout.labels.pixels import StoredSlide, store_pixels
from histoscout.labels.store import Changes, Sender, preview_labels, save_labels, with_stored_classes
from histoscout.models.predictor import Predictor
from histoscout.progress import Progress, no_progress
from histoscout.slides.slide import Slide

_MAX_COMPARED = 500
_PLACES_PER_REGION = 9


@dataclass
class ClassCount:
    given_name: str
    class_name: str | None
    points: int = 0
    regions: int = 0
    area_mm2: float = 0


@dataclass(frozen=True)
class Receipt:
    classes: list[ClassCount]
    skipped: dict[str, int]
    changes: Changes
    compared: int = 0
    disagreed: int = 0

    def sentences(self) -> list[str]:
        """All but the counts by class, for people."""
        changes = self.changes
        lines = [f"Labels: {changes.added} new, {changes.unchanged} already stored, {changes.withdrawn} withdrawn."]
        if self.compared:
            lines.append(f"The model disagreed with {self.disagreed} of {self.compared} labels.")
        if unknown := [f"'{count.given_name}'" for count in self.classes if not count.class_name]:
            lines.append(f"Unknown classes, kept but not used for training until you map them: {', '.join(unknown)}.")
        if self.skipped:
            lines.append(f"Left out: {', '.join(f'{count} {what}' for what, count in self.skipped.items())}.")
        return lines


def preview(slide: Slide, corrections: Corrections, sender: Sender, replace: bool) -> Receipt:
    corrections = Corrections(with_stored_classes(sender, slide.info, corrections.labels), corrections.skipped)
    changes = preview_labels(sender, slide.info, corrections.labels, replace)
    return Receipt(count_classes(slide, corrections.labels), dict(corrections.skipped), changes)


def submit(
    slide: Slide,
    corrections: Corrections,
    sender: Sender,
    replace: bool,
    predictor: Predictor,
    progress: Progress = no_progress,
) -> Receipt:
    """The labels are saved last and in one step, so a failure or a cancel changes none."""
    corrections = Corrections(with_stored_classes(sender, slide.info, corrections.labels), corrections.skipped)
    stored = store_pixels(slide, corrections.kept, progress)
    progress("Comparing with the model", 0)
    wrong = disagreements(stored, corrections.kept, predictor)
    progress("Comparing with the model", 1)
    changes = save_labels(sender, stored, corrections.labels, replace)
    counts = count_classes(slide, corrections.labels)
    return Receipt(counts, dict(corrections.skipped), changes, len(wrong), sum(is_wrong for _, is_wrong in wrong))


def disagreements(slide: StoredSlide, labels: Sequence[Label], predictor: Predictor) -> list[tuple[Label, bool]]:
    """For up to 500 of the labels, whether the model gives another class at that point or in that region."""
    usable = [label for label in labels if label.class_name]
    samples = sample_labels(usable, 128 / slide.info.mpp_x, 16 / slide.info.mpp_x)
    chosen = [n for n in _spread(len(usable), _MAX_COMPARED) if len(samples[n])]
    if not chosen:
        return []
    places = [samples[n][_spread(len(samples[n]), _PLACES_PER_REGION)] for n in chosen]
    card = predictor.model.card
    features = features_at(predictor, model_view(slide.open(), card), np.concatenate(places))
    votes = np.split(predictor.head.probabilities(features), np.cumsum([len(p) for p in places])[:-1])
    return [
        (usable[n], not says_the_same(usable[n].name, card.classes[vote.mean(0).argmax()], card.classes))
        for n, vote in zip(chosen, votes, strict=True)
    ]


def _spread(count: int, most: int) -> list[int]:
    return np.linspace(0, count - 1, min(count, most)).round().astype(int).tolist()


def count_classes(slide: Slide, labels: Sequence[Label]) -> list[ClassCount]:
    counts: dict[tuple[str, str | None], ClassCount] = {}
    for label in labels:
        names = label.given_name, label.class_name
        count = counts.setdefault(names, ClassCount(*names))
        is_point = isinstance(label.geometry, shapely.Point)
        count.points += is_point
        count.regions += not is_point
        count.area_mm2 += slide.to_mm2(label.geometry.area)
    return list(counts.values())
