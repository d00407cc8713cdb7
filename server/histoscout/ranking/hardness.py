"""How hard a slide is for a model, as one score and its reasons."""

import math
from collections.abc import Sequence

UNFAMILIAR_SLIDE = 0.5
"""With more than this share of unfamiliar tissue, a slide is said to be unlike the training data."""

_MARK = 0.7
_FEW_LABELS = 3  # so many agreeing labels are assumed, so that one disagreement is not the worst possible
_UNFAMILIAR_FROM = 0.9  # no familiar slide scores higher
_WORTH_SAYING = 0.02


def hardness(
    unfamiliar: float, uncertain: float, marked_by: Sequence[str], wrong: int = 0, compared: int = 0
) -> tuple[float, list[str]]:
    """From shares of the tissue, reviewers' marks, and how many of the compared labels the model got wrong."""
    signs = [
        (unfamiliar, f"{unfamiliar:.0%} of the tissue is unlike the model's training data."),
        (_MARK * bool(marked_by), f"Marked as hard by {', '.join(marked_by)}."),
        (wrong / (compared + _FEW_LABELS), f"The model disagrees with {wrong} of {compared} labels."),
        (uncertain, f"The model is unsure of {uncertain:.0%} of the tissue."),
    ]
    score = _UNFAMILIAR_FROM * (1 - math.prod(1 - weight for weight, _ in signs))
    reasons = [reason for weight, reason in sorted(signs, reverse=True) if weight >= _WORTH_SAYING]
    if unfamiliar > UNFAMILIAR_SLIDE:
        score = _UNFAMILIAR_FROM + (1 - _UNFAMILIAR_FROM) * unfamiliar
        reasons.insert(0, "It is unlike anything in training, and may have another stain.")
    return round(score, 4), reasons
