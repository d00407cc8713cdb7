"""Compare the organs that were found with those that a slide's metadata expects."""

import math
from collections.abc import Mapping
from typing import Literal

import msgspec

from histoscout.models.card import OrganRule

Presence = Literal["present", "borderline", "absent"]
Verdict = Literal["match", "mismatch", "review", "incomplete"]

_BORDERLINE = 0.5  # of the minimum area


class Finding(msgspec.Struct, frozen=True):
    presence: Presence
    area_mm2: float
    pieces: int
    confidence: float


class Check(msgspec.Struct, frozen=True):
    expected: list[str]
    optional: list[str]
    missing: list[str]
    unexpected: list[str]
    borderline: list[str]
    not_checked: list[str]
    """Expected, but the model does not know them."""

    @property
    def verdict(self) -> Verdict:
        if self.missing or self.unexpected:
            return "mismatch"
        return "review" if self.borderline else "incomplete" if self.not_checked else "match"

    @property
    def all_present(self) -> bool | None:
        """The paper's test of a slide, for the organs that could be checked. None if there are none."""
        checked = set(self.expected) - set(self.not_checked)
        return not checked & {*self.missing, *self.borderline} if checked else None

    def sentences(self) -> list[str]:
        lists = {
            "Missing": self.missing,
            "Unexpected": self.unexpected,
            "Borderline": self.borderline,
            "Not checked, as the model does not know them": self.not_checked,
        }
        return [f"{title}: {', '.join(organs)}." for title, organs in lists.items() if organs]


def find(pieces: list[tuple[float, float]], rule: OrganRule) -> Finding:
    """`pieces` are an organ's regions, as area in mm² and confidence."""
    area = math.fsum(size for size, _ in pieces)
    sure = sum(size for size, confidence in pieces if confidence >= rule.min_confidence)
    presence: Presence = "absent"
    if area >= _BORDERLINE * rule.min_area_mm2:
        presence = "present" if sure >= rule.min_area_mm2 else "borderline"
    confidence = sum(size * confidence for size, confidence in pieces) / (area or 1)
    return Finding(presence, round(area, 4), len(pieces), round(confidence, 3))


def check(found: Mapping[str, Finding], expected: Mapping[str, bool]) -> Check:
    """`found` has the organs that were looked for, and `expected` says of each organ whether it is required."""
    required = [name for name, is_required in expected.items() if is_required]

    def those(presence: Presence) -> list[str]:
        return [name for name, finding in found.items() if finding.presence == presence]

    return Check(
        expected=required,
        optional=[name for name in expected if name not in required],
        missing=[name for name in those("absent") if name in required],
        unexpected=[name for name in those("present") if name not in expected],
        borderline=[name for name in those("borderline") if expected.get(name, True)],
        not_checked=[name for name in required if name not in found],
    )
