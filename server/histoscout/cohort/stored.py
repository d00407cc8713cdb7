"""The results in a run's folder, with reviewers' corrections laid over them."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import shapely

from histoscout.annotations.areas import Areas
from histoscout.annotations.features import read_regions
from histoscout.annotations.polygons import Region
from histoscout.classes import GLASS, UNREADABLE
from histoscout.errors import InvalidInput, one_line
from histoscout.labels.database import database_path
from histoscout.labels.label import Label
from histoscout.labels.names import artifact_kind
from histoscout.labels.store import CLUSTER_SOURCE, hard_marks, load_labels
from histoscout.organs.result import ORGAN_FILES, OrganSummary
from histoscout.results import SET_ASIDE, TISSUE_FILES, Failure, Output, Summary


@dataclass(frozen=True)
class StoredResult:
    folder: Path
    path: Path
    """The folder within the run's."""
    tissue: Summary | Failure | None
    organs: OrganSummary | Failure | None
    corrections: Sequence[Label]
    marked_hard_by: Sequence[str]

    @property
    def name(self) -> str:
        return one_line(self.path.as_posix())

    @property
    def review(self) -> str:
        return "reviewed" if self.corrections else "automatic"

    def areas(self, summary: Summary) -> Areas:
        if self.corrections:
            return Areas.of(self.regions(summary), summary.slide)
        return Areas(summary.areas_mm2, summary.artifacts_mm2, summary.artifacts_on_tissue_mm2)

    def regions(self, summary: Summary) -> list[Region]:
        """Where corrections overlap, the smaller one wins. None can mend what is unreadable."""
        try:
            regions = read_regions((self.folder / Output.POLYGONS).read_bytes())
        except (KeyError, OSError, msgspec.DecodeError, shapely.GEOSException) as error:
            raise InvalidInput(
                f"Cannot read {self.folder / Output.POLYGONS}. Run 'histoscout tissue' again."
            ) from error
        unreadable = shapely.union_all([region.polygon for region in regions if region.kind == UNREADABLE])
        for label in sorted(self.corrections, key=lambda label: -label.geometry.area):
            shape = label.geometry - unreadable
            shape = shape & shapely.geometry.shape(summary.settings.region) if summary.settings.region else shape
            shapely.prepare(shape)
            tissue = shapely.union_all(
                [it.polygon for it in regions if it.is_on_section and shape.intersects(it.polygon)]
            )
            regions = [part for region in regions for part in region.without(shape)]
            if label.name != GLASS:
                kind = artifact_kind(label.given_name)
                regions += [
                    replace(it, covers_tissue=True) for it in Region.parts_of(shape & tissue, label.name, 1, kind)
                ]
                regions += Region.parts_of(shape - tissue, label.name, 1, kind)
        return regions


def stored_results(out: Path, label_sets: Collection[str] = ()) -> Iterator[StoredResult]:
    if not out.is_dir():
        raise InvalidInput(f"There is no folder {out}. Name the --out folder of 'histoscout tissue' or 'organs'.")
    # Opening the store would make it, in a home that may be read-only.
    has_labels = label_sets or database_path().exists()
    corrections, marks = (_corrections(label_sets), hard_marks(label_sets)) if has_labels else ({}, {})
    for parent, subfolders, names in os.walk(out):
        subfolders.sort()
        if TISSUE_FILES.summary in names or ORGAN_FILES.summary in names:
            subfolders[:] = [name for name in subfolders if not name.startswith(SET_ASIDE)]
            folder = Path(parent)
            tissue = TISSUE_FILES.load(folder)
            slide = tissue.slide.fingerprint if isinstance(tissue, Summary) else ""
            path = folder.relative_to(out) if folder != out else Path(out.resolve().name)
            yield StoredResult(
                folder, path, tissue, ORGAN_FILES.load(folder), corrections.get(slide, []), marks.get(slide, [])
            )


def _corrections(label_sets: Collection[str]) -> dict[str, list[Label]]:
    """By fingerprint. A point corrects no area, and a cluster's label is only mostly right."""
    found = defaultdict(list)
    for slide, labels in load_labels(label_sets).items():
        for stored in labels:
            if stored.label.class_name and stored.label.geometry.area and not stored.source.startswith(CLUSTER_SOURCE):
                found[slide.info.fingerprint].append(stored.label)
    return found
