"""Each slide's figures for the report, worst slide first."""

import os
from collections.abc import Iterable, Sequence
from urllib.parse import quote

import msgspec
import numpy as np

from histoscout.classes import ARTIFACT, RESULT_KINDS, TISSUE_CLASSES
from histoscout.cohort.listing import Columns
from histoscout.cohort.stored import StoredResult
from histoscout.errors import InvalidInput
from histoscout.organs.result import OrganOutput, OrganSummary
from histoscout.ranking.hardness import UNFAMILIAR_SLIDE, hardness
from histoscout.results import Failure, ModelUsed, Output, Summary

USABLE_CLASSES = tuple(name for name in TISSUE_CLASSES if name != ARTIFACT)

_VERDICT_CONCERN = {"mismatch": 1.5, "review": 0.5}
_OUTLIER_SPREADS = 3.5
_FEWEST_FOR_OUTLIERS = 8


class Figures(msgspec.Struct):
    slide: str
    status: str = "ok"
    """Or `failed`, or `not run` for a slide that only the manifest knows."""
    review: str = ""
    usable_mm2: float | None = None
    artifact_share: float | None = None
    """Of the section. Artifacts on glass do not count."""
    artifact_shares: dict[str, float] = {}
    composition: dict[str, float] = {}
    """Shares of the usable tissue."""
    hardness: float | None = None
    verdict: str = ""
    organs: str = ""
    models: dict[str, str] = {}
    notes: list[str] = []
    outlier: list[str] = []
    pictures: dict[str, tuple[str, str]] = {}
    """By task, the addresses of the preview and the overlay."""
    columns: dict[str, str] = {}
    concern: float = 0


def cohort_figures(results: Iterable[StoredResult], columns: Columns) -> list[Figures]:
    rows = {result.name: _figures(result) for result in results}
    rows |= {name: Figures(name, "not run", concern=2) for name in columns if name not in rows}
    for name, cells in columns.items():
        rows[name].columns = cells
    _mark_outliers([row for row in rows.values() if row.usable_mm2 is not None])
    return sorted(rows.values(), key=lambda row: -row.concern)


def table(rows: Sequence[Figures]) -> list[list[object]]:
    headings = list(dict.fromkeys(heading for row in rows for heading in row.columns))
    first: list[object] = ["slide", "status", "review", "usable_mm2", "artifact_share"]
    first += [f"{name.lower()}_share" for name in (*RESULT_KINDS, *USABLE_CLASSES)]
    first += ["hardness", "verdict", "organs", "outlier", "tissue_model", "organ_model", "notes", *headings]
    return [first] + [
        [
            *(row.slide, row.status, row.review, row.usable_mm2, row.artifact_share),
            *map(row.artifact_shares.get, RESULT_KINDS),
            *map(row.composition.get, USABLE_CLASSES),
            *(row.hardness, row.verdict, row.organs, ", ".join(row.outlier)),
            *(row.models.get("tissue"), row.models.get("organs"), " ".join(row.notes)),
            *map(row.columns.get, headings),
        ]
        for row in rows
    ]


def _figures(result: StoredResult) -> Figures:
    row = Figures(result.name)
    causes = [summary.cause for summary in (result.tissue, result.organs) if isinstance(summary, Failure)]
    try:
        if isinstance(result.tissue, Summary):
            _add_tissue(row, result, result.tissue)
    except InvalidInput as error:
        causes.append(str(error))
    if isinstance(result.organs, OrganSummary):
        _add_organs(row, result, result.organs)
    if causes:
        row.status, row.concern, row.notes = "failed", 3, [*dict.fromkeys(causes), *row.notes]
    return row


def _add_tissue(row: Figures, result: StoredResult, summary: Summary) -> None:
    areas, unfamiliar = result.areas(summary), summary.unfamiliar_share or 0
    spoiled = sum(areas.artifacts_on_tissue.values())
    whole = areas.usable + spoiled or 1
    row.review, row.usable_mm2, row.artifact_share = result.review, areas.usable, round(spoiled / whole, 4)
    row.artifact_shares = {kind: round(area / whole, 4) for kind, area in areas.artifacts_on_tissue.items()}
    row.composition = {name: round(areas.classes[name] / (areas.usable or 1), 4) for name in USABLE_CLASSES}
    row.hardness = hardness(unfamiliar, summary.uncertain_share, result.marked_hard_by)[0]
    row.notes += [
        *summary.warnings,
        *["Only a region was classified."] * (not summary.is_whole),
        *["No usable tissue."] * (not areas.usable),
    ]
    row.concern = max(row.artifact_share, row.hardness / 4, unfamiliar * (unfamiliar > UNFAMILIAR_SLIDE))
    row.concern += (not areas.usable) + bool(summary.unreadable_mm2) / 2
    _add_task(row, result, "tissue", summary.model, Output.PREVIEW, Output.OVERLAY)


def _add_organs(row: Figures, result: StoredResult, summary: OrganSummary) -> None:
    row.verdict, row.organs = summary.verdict or "", summary.found() or "No known organ"
    row.notes += summary.check.sentences() if summary.check else []
    row.notes += summary.notes[:1] if summary.unreadable_mm2 and not result.tissue else []
    row.concern += _VERDICT_CONCERN.get(row.verdict, 0)
    _add_task(row, result, "organs", summary.model, OrganOutput.PREVIEW, OrganOutput.OVERLAY)


def _add_task(row: Figures, result: StoredResult, task: str, model: ModelUsed, preview: str, overlay: str) -> None:
    row.models[task] = f"{model.name} ({model.fingerprint[:8]})"
    folder = quote(os.fsencode(result.path.as_posix()))
    if (result.folder / preview).exists():
        row.pictures[task] = f"{folder}/{preview}", f"{folder}/{overlay}"


def _mark_outliers(rows: Sequence[Figures]) -> None:
    """Far from the median, in spreads that outliers cannot widen. Each measure has a least spread that matters."""
    if len(rows) < _FEWEST_FOR_OUTLIERS:
        return
    measures = {
        "little tissue": (-np.log([(row.usable_mm2 or 0) + 0.1 for row in rows]), 0.3),
        "artifacts": (np.array([row.artifact_share for row in rows]), 0.02),
        "hard": (np.array([row.hardness for row in rows]), 0.05),
    }
    for name, (values, least_spread) in measures.items():
        excess = values - np.median(values)
        for n in np.flatnonzero(excess > _OUTLIER_SPREADS * max(1.4826 * np.median(np.abs(excess)), least_spread)):
            rows[int(n)].outlier.append(name)
