"""Score organ models against outlines."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from histoscout.annotations.pictures import overlay_png
from histoscout.annotations.polygons import trace_regions
from histoscout.arrays import Floats
from histoscout.errors import InvalidInput
from histoscout.files import write_files
from histoscout.learning.organs.sources import OutlinedSlide
from histoscout.learning.organs.train import new_trainer
from histoscout.learning.organs.training import Settings, organs_to_train
from histoscout.learning.organs.truth import deal_cases, read_truth
from histoscout.models.card import Device
from histoscout.models.store import load_model
from histoscout.organs.check import check
from histoscout.organs.job import measure
from histoscout.organs.map_organs import score_and_map
from histoscout.organs.scorer import Scorer, load_scorer
from histoscout.progress import Progress

_TEST_PARTS = 5  # the paper tests on a fifth


@dataclass(frozen=True)
class SlideScore:
    name: str
    group: str
    overlaps: dict[str, tuple[float, float, float]]
    """For each organ, in mm²: found rightly, found wrongly, and missed."""
    tiles: dict[str, tuple[Floats, Floats]]
    """For each organ, the scores of its own cells and of those that are not it."""
    foreign_mm2: tuple[float, float] | None
    """On a slide with none of the model's organs: its tissue, and how much of that was given an organ."""
    all_present: bool | None


@dataclass(frozen=True)
class Scores:
    slides: list[SlideScore]
    notes: list[str]

    def figures(self) -> dict[str, Any]:
        groups = defaultdict(list)
        for slide in self.slides:
            groups[slide.group].append(slide)
        return _pooled(self.slides) | {
            "groups": {name: _pooled(slides) for name, slides in groups.items() if name},
            "slides": [{"slide": slide.name} | _pooled([slide]) for slide in self.slides],
            "notes": self.notes,
        }

    def sentences(self) -> list[str]:
        figures = _pooled(self.slides)
        lines = [
            f"{organ}: Dice {its['dice']}, tile AUROC {its['auroc'] or 'not defined'}, on {its['outlined_mm2']} mm²"
            for organ, its in figures["organs"].items()
            if its["outlined_mm2"]
        ]
        if (share := figures["foreign_share_claimed"]) is not None:
            lines.append(f"On slides of other organs, {share:.1%} of the tissue is given an organ.")
        return lines + [f"QC score: {figures['qc_score']}"] * (figures["qc_score"] is not None) + self.notes


def _pooled(slides: Sequence[SlideScore]) -> dict[str, Any]:
    organs = {}
    for organ in dict.fromkeys(name for slide in slides for name in slide.overlaps):
        right, wrong, missed = np.sum(
            [slide.overlaps[organ] for slide in slides if organ in slide.overlaps], 0
        ).tolist()
        yes, no = map(
            np.concatenate, zip(*(slide.tiles[organ] for slide in slides if organ in slide.tiles), strict=True)
        )
        auroc = roc_auc_score(np.arange(len(yes) + len(no)) < len(yes), [*yes, *no]) if len(yes) and len(no) else None
        organs[organ] = {
            "dice": round(2 * right / (2 * right + wrong + missed), 3) if right + missed else None,
            "auroc": auroc and round(float(auroc), 4),
            "outlined_mm2": round(right + missed, 2),
            "wrongly_found_mm2": round(wrong, 2),
        }
    tissue, claimed = np.sum([slide.foreign_mm2 or (0, 0) for slide in slides], 0).tolist()
    passed = [slide.all_present for slide in slides if slide.all_present is not None]
    return {
        "organs": organs,
        "foreign_share_claimed": round(claimed / tissue, 4) if tissue else None,
        "qc_score": round(sum(passed) / len(passed), 4) if passed else None,
    }


def evaluate_model(
    slides: list[OutlinedSlide], name: str | None, device: Device, progress: Progress, pictures: Path | None = None
) -> Scores:
    model = load_model(name, "organs")
    scorer, known = (
        load_scorer(model, device),
        {used.slide for used in model.card.lineage.labels} if model.card.lineage else set(),
    )
    notes = [f"{model.card.name} was trained on some of these slides, which flatters it."]
    return Scores(
        [score_slide(slide, scorer, "", progress, pictures) for slide in slides],
        notes if known & {slide.info.fingerprint for slide in slides} else [],
    )


def cross_validate(
    slides: list[OutlinedSlide], split: str, settings: Settings, progress: Progress, pictures: Path | None = None
) -> Scores:
    """Train without each group of slides in turn, and score that group."""
    parts = deal_cases(slides, _TEST_PARTS, np.random.default_rng(settings.seed))
    ways: dict[str, Callable[[OutlinedSlide], str]] = {
        "case": lambda slide: slide.case,
        "lab": lambda slide: slide.lab,
        "grade": lambda slide: "" if parts[slide.case] else "test",
    }
    groups = [ways[split](slide) for slide in slides]
    if len(set(groups)) < 2 or (split == "lab" and not all(groups)):
        raise InvalidInput(
            f"To split by {split}, the manifest needs that column for each slide, with two values at least."
        )
    trainer, scored, notes = new_trainer(slides, settings, None, progress), [], []
    for group in filter(None, dict.fromkeys(groups)):
        tested = [slide for slide, its in zip(slides, groups, strict=True) if its == group]
        others = [slide for slide in slides if slide.case not in {it.case for it in tested}]
        wanted = organs_to_train(slides, settings)
        organs = [name for name in wanted if any(name in slide.areas_mm2 for slide in others)]
        notes += [
            f"Without {split} '{group}' there is no {name} to learn from, so it is not scored there."
            for name in wanted
            if name not in organs
        ]
        if organs:
            scorer = trainer.train(others, organs).scorer
            scored += [score_slide(slide, scorer, group, progress, pictures) for slide in tested]
    if not scored:
        raise InvalidInput(f"Split by {split}, no organ has slides both to learn from and to test on. Add slides.")
    return Scores(scored, notes)


def score_slide(
    slide: OutlinedSlide, scorer: Scorer, group: str, progress: Progress, pictures: Path | None
) -> SlideScore:
    card = scorer.card
    with slide.open() as opened:
        found, scores = score_and_map(opened, scorer, card.classes, progress)
        areas, findings = measure(opened, trace_regions(found), found, card)
        px_mm2, truth = opened.to_mm2(float(np.prod(found.grid.step_px))), read_truth(slide, found, card)
    overlaps, tiles, foreign = {}, {}, np.ones(found.labels.shape, bool)
    for n, organ in enumerate(card.classes):
        (yes, no), claimed = truth.sides(truth.pixels, organ), found.labels == n
        right, wrong, missed = (px_mm2 * int(m.sum()) for m in (yes & claimed, no & claimed, yes & ~claimed))
        own, others = truth.sides(truth.cells, organ)
        overlaps[organ], tiles[organ] = (right, wrong, missed), (scores[own, n], scores[others, n])
        foreign &= no
    if pictures:
        name = f"{Path(slide.info.name).stem}-{slide.info.fingerprint[:6]}.png"
        write_files(pictures, {name: overlay_png(found, areas, slide.info.mpp_x)})
    claimed_mm2 = px_mm2 * np.count_nonzero(foreign & (found.labels < len(card.classes)))
    is_foreign = not set(slide.areas_mm2) & set(card.classes)
    return SlideScore(
        slide.info.name,
        group,
        overlaps,
        tiles,
        (px_mm2 * np.count_nonzero(foreign), claimed_mm2) if is_foreign else None,
        check(findings, dict.fromkeys(slide.areas_mm2, True)).all_present,
    )
