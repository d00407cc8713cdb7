"""Gather labels from the store and from class folders, and split them into folds."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import shapely

from histoscout.errors import InvalidInput
from histoscout.labels.label import Label
from histoscout.labels.pixels import StoredSlide
from histoscout.labels.store import StoredLabel, load_labels
from histoscout.learning.examples import Example, slide_examples
from histoscout.learning.folders import folder_examples
from histoscout.models.card import LabelsUsed
from histoscout.slides.geometry import Box
from histoscout.tables import read_table, read_text

FOLDS = 4
_FEWEST_CASES = 3
_AREA_UM = 600
_SAME_POINT_UM = 4
_MOST_PLACES = 12000
"""How many examples all regions together give, roughly. Every point and every region gives one at least."""


@dataclass(frozen=True)
class Sources:
    """With folders and no label set, the store is not read. With neither, all of it is."""

    label_sets: Sequence[str] = ()
    folders: Sequence[Path] = ()
    mpp: float | None = None
    class_map: Mapping[str, str] = field(default_factory=dict)
    cases: Path | None = None
    """A table with the columns slide and case."""


@dataclass(frozen=True)
class Dataset:
    slides: dict[StoredSlide, list[Label]]
    cases: dict[StoredSlide, str]
    tiles: list[Example]
    used: tuple[LabelsUsed, ...]
    unused: list[str]
    """Sentences that name what was left out."""

    def examples(self, slides: Mapping[StoredSlide, list[Label]] | None = None) -> list[Example]:
        most = _MOST_PLACES // max(1, sum(len({label.name for label in labels}) for labels in self.slides.values()))
        if slides is None:
            return self.examples(self.slides) + self.tiles
        return [e for s, labels in slides.items() for e in slide_examples(s, labels, self.cases[s], max(most, 20))]

    def overlaps(self, others: Sequence[LabelsUsed]) -> bool:
        return bool({u.slide or u.source for u in self.used} & {u.slide or u.source for u in others})


@dataclass(frozen=True)
class Split:
    folds: list[list[Example]]
    """None is empty."""
    method: str
    caveat: str | None = None


def load_dataset(sources: Sources) -> Dataset:
    stored = load_labels(sources.label_sets) if sources.label_sets or not sources.folders else {}
    slides, tiles, used = {}, [], []
    unused: list[str] = []
    for slide, labels in stored.items():
        usable = _usable(slide, labels, unused)
        if usable:
            slides[slide] = [s.label for s in usable]
        for name, count in Counter(s.label_set for s in usable).items():
            revision = max(s.revision for s in usable if s.label_set == name)
            used.append(LabelsUsed(name, count, slide.info.fingerprint, revision))
    for folder in sources.folders:
        found, left_out = folder_examples(folder, sources.mpp, sources.class_map)
        tiles += found
        unused += left_out
        used.append(LabelsUsed(folder.resolve().name, len(found)))
    if not slides and not tiles:
        advice = unused or ["Send some from QuPath, or use 'histoscout labels import' or 'histoscout cluster'."]
        raise InvalidInput(" ".join(["There are no labels to use.", *advice]))
    return Dataset(slides, _cases(list(slides), sources.cases), tiles, tuple(used), unused)


def _usable(slide: StoredSlide, labels: list[StoredLabel], unused: list[str]) -> list[StoredLabel]:
    unknown = Counter(s.label.given_name for s in labels if not s.label.class_name)
    unused += [f"{n} on {slide.info.name} with the unknown class '{name}'." for name, n in unknown.items()]
    known = [s for s in labels if s.label.class_name]
    shapes = np.array([s.label.geometry for s in known], object)
    areas = shapely.area(shapes)
    torn = {
        a
        for a, b in shapely.STRtree(shapes).query(shapes, "dwithin", _SAME_POINT_UM / slide.info.mpp_x).T
        if known[a].label.name != known[b].label.name and areas[a] == areas[b] and _same_place(shapes[a], shapes[b])
    }
    if torn:
        spot = shapes[min(torn)].representative_point()
        where = f"x {spot.x:.0f}, y {spot.y:.0f}"
        unused.append(f"{len(torn)} on {slide.info.name} that give one place two classes, such as at {where}.")
    return [s for n, s in enumerate(known) if n not in torn]


def _same_place(first: shapely.Polygon, second: shapely.Polygon) -> bool:
    return not first.area or first.equals(second)


def _cases(slides: list[StoredSlide], table: Path | None) -> dict[StoredSlide, str]:
    if table is None:
        return {slide: slide.info.fingerprint for slide in slides}
    columns = {"slide": ["slide", "file", "image"], "case": ["case", "patient", "animal"]}
    if (rows := read_table(read_text(table), table.name, columns, ["slide", "case"])) is None:
        raise InvalidInput(f"{table.name} needs the columns slide and case.")
    listed = {row.cells["slide"].replace("\\", "/").split("/")[-1].casefold(): row.cells["case"] for row in rows}
    cases = {s: listed.get(s.info.name.casefold()) or listed.get(Path(s.info.name).stem.casefold(), "") for s in slides}
    if missing := [slide.info.name for slide, case in cases.items() if not case]:
        raise InvalidInput(f"{table.name} gives no case for {', '.join(missing)}. Add a row for each labelled slide.")
    return cases


def split(dataset: Dataset, seed: int) -> Split:
    """By case where there are enough, and otherwise by area. Tiles of no known case are dealt out one by one."""
    rng = np.random.default_rng(seed)
    cases = sorted({*dataset.cases.values(), *(tile.case for tile in dataset.tiles if tile.case)})
    by_case = len(cases) >= _FEWEST_CASES
    fold_of = dict(zip(cases, rng.permutation(len(cases)) % FOLDS, strict=True)) if by_case else {}
    parts: list[dict[StoredSlide, list[Label]]] = [defaultdict(list) for _ in range(FOLDS)]
    for slide, labels in dataset.slides.items():
        pieces = [(fold_of[dataset.cases[slide]], label) for label in labels] if by_case else _cut(slide, labels, seed)
        for fold, label in pieces:
            parts[fold][slide].append(label)
    folds = [dataset.examples(part) for part in parts]
    for tile in dataset.tiles:
        folds[fold_of.get(tile.case, rng.integers(FOLDS))].append(tile)
    folds = [fold for fold in folds if fold]
    if not by_case and dataset.slides:
        caveat = f"Fewer than {_FEWEST_CASES} slides or cases have labels, so the held-out labels come from other "
        return Split(folds, "area", caveat + "areas of the same slides. They say little about new slides.")
    if any(tile.case not in fold_of for tile in dataset.tiles):
        return Split(folds, "tile", "Tiles of one slide may lie on both sides of the split, which flatters the result.")
    by_slide = set(dataset.cases.values()) == {slide.info.fingerprint for slide in dataset.slides}
    return Split(folds, "slide" if by_slide and not dataset.tiles else "case")


def _cut(slide: StoredSlide, labels: list[Label], seed: int) -> list[tuple[int, Label]]:
    """Cut labels along a grid, whose squares each belong to a fold."""
    side, pieces = max(1, round(_AREA_UM / slide.info.mpp_x)), []
    for label in labels:
        shape = label.geometry
        left, top, right, bottom = shape.bounds
        for square in Box.around(left, top, right + 1e-6, bottom + 1e-6).over(side).tiles(1):
            fold = zlib.crc32(f"{seed} {slide.id} {square.x} {square.y}".encode()) % 251 % FOLDS
            parts = shapely.get_parts(shape & shapely.box(*square.times(side).edges))
            pieces += [(fold, replace(label, geometry=part)) for part in parts if part.area or not shape.area]
    return pieces
