"""Labels as files: for QuPath, for the HistoROI authors' tools, and as patches for training elsewhere."""

import re
import uuid
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path

import geojson
import msgspec
from shapely import MultiPoint, Point
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.features import feature, feature_collection
from histoscout.annotations.pictures import to_png
from histoscout.annotations.point_tables import historoi_csv, qupath_tsv
from histoscout.errors import InvalidInput
from histoscout.files import to_json, write_files, writing_to
from histoscout.labels.label import sample_labels
from histoscout.labels.pixels import PATCH_PX, StoredSlide
from histoscout.labels.store import StoredLabel, load_labels
from histoscout.progress import Progress, no_progress
from histoscout.slides.info import SlideInfo
from histoscout.tables import to_table

FORMATS = ("geojson", "tsv", "csv", "patches")
_FORMAT_OF = {"labels.geojson": "geojson", "outlines.geojson": "geojson", "points.tsv": "tsv", "historoi.csv": "csv"}
_INDEX = ".histoscout-export.json"
_MANIFEST = ("file", "class", "slide", "fingerprint", "x", "y", "mpp", "label_set", "reviewer")

BySlide = dict[StoredSlide, list[StoredLabel]]


def labels_and_outlines(label_sets: Collection[str] = ()) -> tuple[BySlide, BySlide]:
    """Tissue labels and organ outlines. A set may have only one kind."""
    both = load_labels(), load_labels(task="organs")
    known = sorted({s.label_set for by_slide in both for stored in by_slide.values() for s in stored})
    for name in set(label_sets) - set(known):
        raise InvalidInput(f"The label set '{name}' has no labels. Those that have: {', '.join(known) or 'none'}.")
    return _in_sets(both[0], label_sets or known), _in_sets(both[1], label_sets or known)


def _in_sets(by_slide: BySlide, label_sets: Collection[str]) -> BySlide:
    chosen = {slide: [s for s in stored if s.label_set in label_sets] for slide, stored in by_slide.items()}
    return {slide: stored for slide, stored in chosen.items() if stored}


def export_labels(
    out: Path, label_sets: Collection[str] = (), formats: Collection[str] = FORMATS, progress: Progress = no_progress
) -> tuple[int, int]:
    """Return how many labels and slides were written. An earlier export's leftovers in these formats are removed."""
    by_slide, outlines = labels_and_outlines(label_sets)
    if not by_slide and not outlines:
        raise InvalidInput("There are no labels yet. Send some from QuPath, or use 'histoscout labels import'.")
    written = set()
    for name, content in _files(by_slide, outlines, formats, progress):
        write_files((out / name).parent, {Path(name).name: content})
        written.add(name)
    earlier = _earlier_files(out)
    others = {name for name in earlier if _FORMAT_OF.get(Path(name).name, "patches") not in formats}
    with writing_to(out):
        for stale in earlier - others - written:
            (out / stale).unlink(missing_ok=True)
    write_files(out, {_INDEX: to_json(sorted(written | others))})
    counted = [*by_slide.items(), *(outlines.items() if "geojson" in formats else ())]
    return sum(len(stored) for _, stored in counted), len({slide.info.fingerprint for slide, _ in counted})


def _earlier_files(out: Path) -> set[str]:
    try:
        names = msgspec.json.decode((out / _INDEX).read_bytes(), type=set[str])
    except (OSError, msgspec.DecodeError):
        return set()
    return {name for name in names if (out / name).resolve().is_relative_to(out.resolve())}


def _files(
    by_slide: BySlide, outlines: BySlide, formats: Collection[str], progress: Progress
) -> Iterator[tuple[str, bytes]]:
    manifest: list[tuple[object, ...]] = [_MANIFEST]
    # A slide's outlines are stored at another scale, but go in the folder of its labels.
    owners = {_calibration(slide.info): slide for slide in [*outlines, *by_slide]}
    folders = _folder_names({*by_slide, *owners.values()})
    for slide, labels in outlines.items() if "geojson" in formats else ():
        yield f"{folders[owners[_calibration(slide.info)]]}/outlines.geojson", feature_collection(_features(labels))
    for done, (slide, labels) in enumerate(by_slide.items()):
        progress("Writing", done / len(by_slide))
        folder = folders[slide]
        points = [(s.label.geometry, s.label.name) for s in labels if isinstance(s.label.geometry, Point)]
        if "geojson" in formats:
            yield f"{folder}/labels.geojson", feature_collection(_features(labels))
        if "tsv" in formats and points:
            yield f"{folder}/points.tsv", qupath_tsv(points)
        if "csv" in formats and points:
            yield f"{folder}/historoi.csv", historoi_csv(points, slide.info)
        if "patches" in formats:
            yield from _patches(slide, folder, labels, manifest)
    if "patches" in formats:
        yield "patches/manifest.csv", to_table(manifest)


def _calibration(slide: SlideInfo) -> tuple[str, float, float]:
    return slide.fingerprint, slide.mpp_x, slide.mpp_y


def _folder_names(slides: Collection[StoredSlide]) -> dict[StoredSlide, str]:
    """A name comes from a client, so it must not act as a path. Slides that share one get their fingerprint."""
    safe = {slide: re.sub(r'[\x00-\x1f/\\:*?"<>|]', "_", slide.info.name)[:60].strip(". ") for slide in slides}
    uses = Counter(["", "patches", *(name.casefold() for name in safe.values())])
    return {
        slide: name if uses[name.casefold()] == 1 else f"{name}-{slide.info.fingerprint[:8]}-{slide.id}"
        for slide, name in safe.items()
    }


def _features(labels: list[StoredLabel]) -> Iterator[geojson.Feature]:
    """One MultiPoint for each class and reviewer, because QuPath is slow with many objects."""
    groups: dict[tuple[str, str, str], list[Point]] = {}
    shapes: list[tuple[tuple[str, str, str], BaseGeometry]] = []
    for stored in labels:
        key = stored.label.name, stored.label_set, stored.reviewer
        if isinstance(stored.label.geometry, Point):
            groups.setdefault(key, []).append(stored.label.geometry)
        else:
            shapes.append((key, stored.label.geometry))
    shapes += [(key, MultiPoint(points)) for key, points in groups.items()]
    for (name, label_set, reviewer), shape in shapes:
        identity = uuid.uuid5(uuid.NAMESPACE_OID, f"{name} {label_set} {reviewer} {shape.wkb_hex}")
        yield feature(str(identity), shape, name, {}, {"label_set": label_set, "reviewer": reviewer})


def _patches(
    slide: StoredSlide, folder: str, labels: list[StoredLabel], manifest: list[tuple[object, ...]]
) -> Iterator[tuple[str, bytes]]:
    view, info, scale = slide.open().base_view(), slide.info, slide.downsample[0]
    usable = [stored for stored in labels if stored.label.class_name]
    samples = sample_labels([stored.label for stored in usable], PATCH_PX * scale, PATCH_PX * scale / 4)
    for stored, places in zip(usable, samples, strict=True):
        for x, y in places.round(2).tolist():
            name = f"{stored.label.name}/{folder}_{x:.0f}_{y:.0f}.png"
            row = info.name, info.fingerprint, x, y, round(scale * info.mpp_x, 4), stored.label_set, stored.reviewer
            manifest.append((name, stored.label.name, *row))
            yield f"patches/{name}", to_png(view.read(view.square_at(x, y, PATCH_PX)))
