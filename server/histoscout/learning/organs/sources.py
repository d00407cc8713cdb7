"""Outlined slides, from a manifest and from the label store."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import shapely

from histoscout.annotations.annotation import Annotation
from histoscout.annotations.read_geojson import read_geojson
from histoscout.annotations.read_xml import read_xml
from histoscout.errors import InvalidInput, one_line
from histoscout.labels.label import Label
from histoscout.labels.outlines import REST, UNJUDGED, find_outlines
from histoscout.labels.store import load_labels
from histoscout.manifests import NO, YES, read_manifest
from histoscout.models.card import LabelsUsed
from histoscout.organs.names import OTHER, parse_organs
from histoscout.organs.study import ORGAN_HEADINGS
from histoscout.slides.info import SlideInfo
from histoscout.slides.slide import Slide, open_slide
from histoscout.tables import Row, read_text

_COLUMNS = {
    "outlines": ["outlines", "annotations", "annotation", "xml"],
    "organs": ORGAN_HEADINGS,
    "layers": ["layers"],
    "complete": ["complete"],
    "case": ["case", "animal", "patient"],
    "lab": ["lab", "laboratory"],
    "grade": ["grade", "severity", "lesion grade"],
    "mpp": ["mpp"],
}


@dataclass(frozen=True, eq=False)
class OutlinedSlide:
    info: SlideInfo
    open: Callable[[], Slide]
    outlines: list[Label]
    holds: frozenset[str] | None
    """The organs that it is said to hold."""
    complete: bool
    used: LabelsUsed
    case: str
    lab: str = ""
    grade: str = ""
    left_out: tuple[str, ...] = ()

    @property
    def not_outlined(self) -> frozenset[str]:
        return (self.holds or frozenset()) - {label.name for label in self.outlines}

    @property
    def rest(self) -> frozenset[str] | None:
        """The organs that tissue without an outline may be. None means any."""
        return self.not_outlined if self.complete else self.holds

    @property
    def areas_mm2(self) -> dict[str, float]:
        """Of each organ's outlines."""
        names = dict.fromkeys(o.name for o in self.outlines if o.class_name not in (None, OTHER, UNJUDGED))
        return {name: self._mm2([o for o in self.outlines if o.name == name]) for name in names}

    def describe(self) -> str:
        layers = defaultdict(list)
        for label in self.outlines:
            layers[label.given_name, label.class_name].append(label)
        parts = [
            f"'{given}' is {'not used' if name in (None, UNJUDGED) else name} ({self._mm2(labels):.2f} mm²)"
            for (given, name), labels in layers.items()
        ]
        rest = (
            "not used" if self.rest is None else "no organ" + f" but {' or '.join(sorted(self.rest))}" * bool(self.rest)
        )
        return one_line(
            f"{self.info.name}: {'; '.join([*parts, *self.left_out, f'tissue without an outline is {rest}'])}."
        )

    def _mm2(self, labels: list[Label]) -> float:
        return shapely.union_all([label.geometry for label in labels]).area * self.info.mpp_x * self.info.mpp_y / 1e6


def load_outlined(
    manifest: Path | None, label_sets: Sequence[str], class_map: Mapping[str, str]
) -> list[OutlinedSlide]:
    """With a manifest and no label set, the store is not read. With neither, all of it is."""
    slides = [_listed(row, manifest, class_map) for row in read_manifest(manifest, _COLUMNS)] if manifest else []
    for slide, stored in load_labels(label_sets, "organs").items() if label_sets or not manifest else ():
        outlines = [s.label for s in stored if s.label.given_name != REST]
        sets, revision = ", ".join(sorted({s.label_set for s in stored})), max(s.revision for s in stored)
        used = LabelsUsed(sets, len(outlines), slide.info.fingerprint, revision)
        complete = len(outlines) < len(stored)
        slides.append(OutlinedSlide(slide.info, slide.open, outlines, None, complete, used, slide.info.fingerprint))
    if not slides:
        raise InvalidInput("There are no outlines to use. Send some from QuPath, or give a --manifest.")
    merged: dict[object, OutlinedSlide] = {}
    for it in slides:
        key = it.info.fingerprint, it.info.mpp_x
        merged[key] = _both(merged[key], it) if key in merged else it
    return list(merged.values())


def _both(first: OutlinedSlide, second: OutlinedSlide) -> OutlinedSlide:
    """One slide in two rows, or in a manifest and the store. The first gives the pixels."""
    lists = [slide.holds for slide in (first, second) if slide.holds is not None]
    return replace(
        first,
        outlines=first.outlines + second.outlines,
        holds=frozenset().union(*lists) if lists else None,
        complete=first.complete or second.complete,
        left_out=first.left_out + second.left_out,
    )


def _listed(row: Row, manifest: Path, class_map: Mapping[str, str]) -> OutlinedSlide:
    cells, mpp = defaultdict(str, row.cells), row.number("mpp") if row.cells.get("mpp") else None
    opener = partial(open_slide, manifest.parent / cells["slide"].replace("\\", "/"), mpp)
    with opener() as slide:
        info = slide.info
    outlines: list[Label] = []
    left_out: tuple[str, ...] = ()
    if cells["outlines"]:
        annotations = read_outline_file(manifest.parent / cells["outlines"].replace("\\", "/"), info)
        found = find_outlines(annotations, info, {**class_map, **_layers(row)})
        outlines, left_out = found.labels, tuple(f"left out: {count} {what}" for what, count in found.skipped.items())
        if not outlines:
            raise InvalidInput(f"{row.where}: {cells['outlines']} has no outline on {info.name}. Check both files.")
    organs = frozenset(parse_organs(cells["organs"]))
    if nameless := sorted({label.given_name for label in outlines if not label.class_name}):
        if len(organs) != 1 or len({label.given_name for label in outlines}) > 1:
            raise InvalidInput(
                f"{row.where}: say which organ '{nameless[0]}' is, with --map '{nameless[0]}=Liver' or in a column "
                "'layers'. Map it to Ignore if it is none."
            )
        outlines = [replace(label, class_name=min(organs)) for label in outlines]
    if (complete := cells["complete"].casefold()) not in YES + NO:
        raise InvalidInput(f"{row.where}: complete is '{cells['complete']}'. Write yes or no.")
    holds = organs if cells["organs"] else None
    used = LabelsUsed(manifest.name, len(outlines), info.fingerprint)
    # Labs number their animals alike, and an animal's slides all come from one lab.
    case = " ".join([cells["lab"], cells["case"]]).strip().casefold() if cells["case"] else info.fingerprint
    lab, grade = cells["lab"].casefold(), cells["grade"].casefold()
    return OutlinedSlide(info, opener, outlines, holds, complete in YES, used, case, lab, grade, left_out)


def _layers(row: Row) -> dict[str, str]:
    pairs = [pair.rpartition("=") for pair in re.split(r"[,;\n]", row.cells.get("layers", "")) if pair.strip()]
    if not all(theirs.strip() and ours.strip() for theirs, _, ours in pairs):
        raise InvalidInput(f"{row.where}: write its layers like 'Layer 1=Liver; Layer 2=Kidney'.")
    return {theirs: ours.strip() for theirs, _, ours in pairs}


def read_outline_file(path: Path, slide: SlideInfo) -> list[Annotation]:
    if not (text := read_text(path)).lstrip().startswith("<"):
        return read_geojson(text, path.name)
    corner = slide.bounds_x_px, slide.bounds_y_px
    return [
        replace(a, geometry=shapely.transform(a.geometry, lambda xy: xy - corner)) for a in read_xml(text, path.name)
    ]
