"""The organ job from end to end. The command line, the server and Python programs all call this."""

import math
from collections.abc import Collection
from pathlib import Path

import numpy as np

from histoscout.analysis.class_map import LabelMap
from histoscout.analysis.map_slide import map_slide
from histoscout.annotations.features import Origin, polygons_geojson
from histoscout.annotations.pictures import overlay_png, preview_jpeg
from histoscout.annotations.polygons import Region, trace_regions
from histoscout.errors import InvalidInput
from histoscout.models.card import Card, Device
from histoscout.models.predictor import load_predictor
from histoscout.models.store import Model, load_model
from histoscout.organs.check import Finding, check, find
from histoscout.organs.map_organs import map_organs
from histoscout.organs.names import OTHER, parse_organs
from histoscout.organs.result import OrganOutput, OrganResult, OrganSettings, OrganSummary
from histoscout.organs.scorer import input_views, load_scorer
from histoscout.progress import Progress, no_progress
from histoscout.results import ModelUsed
from histoscout.slides.slide import Slide, open_slide


def find_organs(
    slide: Path | str,
    *,
    model: Path | str | None = None,
    mpp: float | tuple[float, float] | None = None,
    expected: str | None = None,
    only_expected: bool = False,
    tissue_model: Path | str | None = None,
    device: Device = "auto",
    progress: Progress = no_progress,
) -> OrganResult:
    """`expected` is a list such as "liver, kidney?". With `tissue_model`, or "" for the default, add tissue classes."""
    chosen, tissue = load_model(model, "organs"), None if tissue_model is None else load_model(tissue_model)
    with open_slide(slide, mpp) as opened:
        return organs_of_slide(opened, chosen, expected, only_expected, tissue, tuple(OrganOutput), device, progress)


def organs_of_slide(
    slide: Slide,
    model: Model,
    expected: str | None,
    only_expected: bool,
    tissue_model: Model | None,
    outputs: Collection[OrganOutput],
    device: Device,
    progress: Progress,
) -> OrganResult:
    card, wanted = model.card, parse_organs(expected) if expected and expected.strip() else None
    if only_expected and wanted is None:
        raise InvalidInput("To look only for the expected organs, say which are expected.")
    sought = [name for name in card.classes if not only_expected or name in (wanted or ())]
    scorer = load_scorer(model, device)
    organ_map = map_organs(slide, scorer, sought, progress)
    classes = _tissue_classes(slide, organ_map, tissue_model, device, progress) if tissue_model else None
    progress("Drawing", 0)
    regions = trace_regions(organ_map)
    areas, findings = measure(slide, regions, organ_map, card)
    checked = None if wanted is None else check(findings, wanted)
    summary = OrganSummary(
        verdict=checked.verdict if checked else None,
        check=checked,
        organs=findings,
        areas_mm2=areas,
        tissue_mm2=round(sum(areas.values()), 4),
        unclaimed_mm2=areas[OTHER],
        tissue_classes_mm2=classes,
        notes=slide.damage_notes() + _notes(card, sought),
        unreadable_mm2=round(slide.to_mm2(float(sum(box.area for box in slide.unreadable()))), 4),
        slide=slide.info,
        model=ModelUsed(card.name, model.fingerprint),
        settings=OrganSettings(
            only_expected,
            [round(view.downsample[0] * slide.mpp[0], 6) for view in input_views(slide, card)],
            scorer.device,
            scorer.precision,
            ModelUsed(tissue_model.card.name, tissue_model.fingerprint) if tissue_model else None,
        ),
    )
    files = {
        OrganOutput.POLYGONS: polygons_geojson(regions, slide.to_mm2, Origin("organs", card.name, organ_map.colors))
    }
    if OrganOutput.OVERLAY in outputs:
        files[OrganOutput.OVERLAY] = overlay_png(organ_map, areas, slide.mpp[0])
        files[OrganOutput.PREVIEW] = preview_jpeg(organ_map)
    return OrganResult(summary, files)


def measure(
    slide: Slide, regions: list[Region], organ_map: LabelMap, card: Card
) -> tuple[dict[str, float], dict[str, Finding]]:
    """The area of each class on the map, and what that means for each organ."""
    pieces: dict[str, list[tuple[float, float]]] = {name: [] for name in organ_map.colors}
    for region in regions:
        pieces[region.label].append((slide.to_mm2(region.polygon.area), region.confidence))
    areas = {name: round(math.fsum(area for area, _ in pieces[name]), 4) for name in pieces}
    return areas, {name: find(pieces[name], card.organs[name]) for name in pieces if name != OTHER}


def _notes(card: Card, sought: list[str]) -> list[str]:
    notes, starters = [], [name for name, rule in card.organs.items() if rule.starter]
    if len(starters) == len(card.classes):
        notes.append(f"This is a starter model, trained on a few human slides. It knows only {', '.join(starters)}.")
    elif starters:
        notes.append(f"{', '.join(starters)}: from the starter model, which was trained on a few human slides.")
    if skipped := [name for name in card.classes if name not in sought]:
        notes.append(f"Only the expected organs were looked for, and not {', '.join(skipped)}.")
    return notes


def _tissue_classes(
    slide: Slide, organ_map: LabelMap, model: Model, device: Device, progress: Progress
) -> dict[str, dict[str, float]]:
    tissue = map_slide(slide, load_predictor(model, device), progress=progress)
    classified = (tissue.labels != tissue.nothing) & tissue.inside
    places = organ_map.grid.from_slide(tissue.grid.to_slide(np.argwhere(classified)[:, ::-1] + 0.5)).astype(int)
    counts = np.zeros((organ_map.nothing + 1, tissue.nothing))
    np.add.at(counts, (organ_map.labels[places[:, 1], places[:, 0]], tissue.labels[classified]), 1)
    areas = (counts * slide.to_mm2(float(np.prod(tissue.grid.step_px)))).round(4).tolist()
    return {organ: dict(zip(tissue.colors, areas[n], strict=True)) for n, organ in enumerate(organ_map.colors)}
