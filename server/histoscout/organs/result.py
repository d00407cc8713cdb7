"""A slide's organ result as it is stored."""

import enum
from pathlib import Path

import msgspec

from histoscout.organs.check import Check, Finding, Verdict
from histoscout.results import Finished, ModelUsed, ResultFiles


class OrganOutput(enum.StrEnum):
    POLYGONS = "organs.geojson"
    OVERLAY = "organs.png"
    PREVIEW = "organs-preview.jpg"


class OrganSettings(msgspec.Struct, frozen=True):
    only_expected: bool
    scan_mpp: list[float]
    device: str
    precision: str
    tissue_model: ModelUsed | None


class OrganSummary(Finished, frozen=True, tag="ok"):
    verdict: Verdict | None
    check: Check | None
    """Like the verdict, only where organs were expected."""
    organs: dict[str, Finding]
    """Those that were looked for."""
    areas_mm2: dict[str, float]
    tissue_mm2: float
    unclaimed_mm2: float
    tissue_classes_mm2: dict[str, dict[str, float]] | None
    """By organ, where it was asked for."""
    notes: list[str]
    settings: OrganSettings

    def sentences(self) -> list[str]:
        first = f"{self.found() or 'No known organ'}; {self.unclaimed_mm2:.2f} mm² unclaimed"
        verdict = [" ".join([f"Verdict: {self.verdict}.", *self.check.sentences()])] if self.check else []
        return [first, *verdict, *self.notes]

    def found(self) -> str:
        return ", ".join(
            f"{name} {it.area_mm2:.2f} mm² in {it.pieces} piece{'s' * (it.pieces > 1)}"
            for name, it in self.organs.items()
            if it.presence != "absent"
        )


ORGAN_FILES = ResultFiles("organs.json", tuple(OrganOutput), OrganSummary)


class OrganResult(msgspec.Struct, frozen=True):
    summary: OrganSummary
    files: dict[OrganOutput, bytes]

    def save(self, folder: Path | str) -> None:
        ORGAN_FILES.save(Path(folder), self.summary, self.files.items())
