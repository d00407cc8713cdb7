"""Order slides by how hard they are, and pick a varied batch to label."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import msgspec
import numpy as np

from histoscout.errors import InvalidInput
from histoscout.labels.label import Label
from histoscout.labels.store import hard_marks, load_labels
from histoscout.labels.submit import disagreements
from histoscout.models.predictor import Predictor
from histoscout.progress import Progress, no_progress
from histoscout.ranking.assess import Assessment, Place
from histoscout.ranking.hardness import hardness

_BATCH = 10  # as in the paper
_PLACES = 3


class Ranked(msgspec.Struct):
    index: int
    """Of its assessment."""
    score: float
    reasons: list[str]
    places: list[Place]
    in_batch: bool = False


def rank(
    assessments: Sequence[Assessment],
    predictor: Predictor,
    label_sets: Collection[str] = (),
    batch: int | None = None,
    progress: Progress = no_progress,
) -> list[Ranked]:
    """Hardest first. The labels and marks of the named sets count, or those of all.

    By default the batch is a third of the slides, and ten at most.
    """
    batch = batch or min(_BATCH, -(-len(assessments) // 3))
    if any(assessment.model != predictor.model.fingerprint for assessment in assessments):
        raise InvalidInput("A slide was assessed with another model. Assess them all with the model that ranks them.")
    wanted, marks = {assessment.fingerprint for assessment in assessments}, hard_marks(label_sets)
    stored = {slide: labels for slide, labels in load_labels().items() if slide.info.fingerprint in wanted}
    compared: dict[str, list[tuple[Label, bool]]] = defaultdict(list)
    for done, (slide, labels) in enumerate(stored.items()):
        progress("Comparing with labels", done / len(stored))
        chosen = [s.label for s in labels if not label_sets or s.label_set in label_sets]
        compared[slide.info.fingerprint] += disagreements(slide, chosen, predictor)
    ranked = [_score(n, a, marks.get(a.fingerprint, []), compared[a.fingerprint]) for n, a in enumerate(assessments)]
    for n in pick_batch([entry.score for entry in ranked], assessments, batch):
        ranked[n].in_batch = True
    return sorted(ranked, key=lambda entry: -entry.score)


def pick_batch(scores: Sequence[float], assessments: Sequence[Assessment], count: int) -> list[int]:
    """Take the hardest slide, discount the others by how much of their content it has, and repeat."""
    roots, picked = np.sqrt([assessment.content for assessment in assessments]), []
    likeness, worth = np.zeros(len(scores)), np.array(scores)
    for _ in range(min(count, int(np.count_nonzero(scores)))):
        picked.append(best := int((worth * (1.001 - likeness)).argmax()))
        likeness, worth[best] = np.maximum(likeness, (roots @ roots[best]).clip(0, 1) ** 2), 0
    return picked


def _score(index: int, assessment: Assessment, marked_by: list[str], compared: list[tuple[Label, bool]]) -> Ranked:
    wrong = [label for label, is_wrong in compared if is_wrong]
    shares = assessment.unfamiliar_share, assessment.uncertain_share
    score, reasons = hardness(*shares, marked_by, len(wrong), len(compared))
    spots = [(label.geometry.representative_point(), label.name) for label in wrong[:: len(wrong) // _PLACES or 1]]
    places = [Place(int(spot.x), int(spot.y), f"labelled {name}, but the model disagrees") for spot, name in spots]
    reasons = reasons or ["Nothing stands out." if any(assessment.content) else "It has no tissue."]
    return Ranked(index, score, reasons, places[:_PLACES] + assessment.places)
