"""Write bags of patches as CLAM and TRIDENT read them, and masks as HistoQC names them."""

import io
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import h5py
import numpy as np

from histoscout.annotations.pictures import to_png
from histoscout.arrays import Ints
from histoscout.cohort.bags import DROPPED, Bag, Patching, TissueRaster, objective
from histoscout.cohort.stored import StoredResult, stored_results
from histoscout.errors import InvalidInput
from histoscout.files import write_files
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress, no_progress
from histoscout.results import Failure, Summary
from histoscout.slides.view import LEVEL_SLACK
from histoscout.tables import to_table


@dataclass
class SlideBags:
    result: StoredResult
    clam_id: Path
    trident_id: Path
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    """By bag: `kept`, and each of DROPPED."""
    cause: str = ""
    """Why the slide has no bags."""


def write_patches(
    results: Path,
    out: Path,
    bags: Mapping[str, Sequence[str]],
    patching: Patching,
    label_sets: Collection[str] = (),
    progress: Progress = no_progress,
) -> list[SlideBags]:
    """`bags` gives each bag's classes. The slides themselves are not read."""
    slides = _named([result for result in stored_results(results, label_sets) if result.tissue])
    if not slides:
        raise InvalidInput(f"{results} holds no tissue results. Run 'histoscout tissue SLIDES --out {results}' first.")
    for done, _ in enumerate(map_in_threads(partial(_write_slide, out, bags, patching), slides), 1):
        progress("Choosing patches", done / len(slides))
    for bag in bags:
        filled = [[s.result.name] for s in slides if not s.cause and s.counts[bag]["kept"]]
        write_files(out / bag / "clam" / patching.name, {"slides.csv": to_table([["slide_id"], *filled])})
        rows = [
            [s.result.name, "failed" if s.cause else "ok", s.result.review]
            + [s.counts.get(bag, {}).get(count) for count in ("kept", *DROPPED)]
            + [s.cause]
            for s in slides
        ]
        heading = ["slide", "status", "review", "kept", *(f"dropped_{reason}" for reason in DROPPED), "cause"]
        write_files(out / bag, {f"{patching.name}.csv": to_table([heading, *rows])})
    return slides


def _named(results: Sequence[StoredResult]) -> list[SlideBags]:
    """Both tools drop the suffix, and TRIDENT the folders too. Where names would then clash, they stay whole."""
    ids = [(result.path.with_suffix(""), Path(result.path.stem)) for result in results]
    uses = Counter((tool, str(name).casefold()) for names in ids for tool, name in enumerate(names))
    slides = []
    for result, names in zip(results, ids, strict=True):
        clam, trident = (n if uses[tool, str(n).casefold()] == 1 else result.path for tool, n in enumerate(names))
        slides.append(SlideBags(result, clam, trident))
    return slides


def _write_slide(out: Path, bags: Mapping[str, Sequence[str]], patching: Patching, slide: SlideBags) -> None:
    result, summary = slide.result, slide.result.tissue
    mask = out / "masks" / result.path / f"{result.path.name}_mask_use.png"
    paths = {
        bag: (
            out / bag / "clam" / patching.name / "patches" / f"{slide.clam_id}.h5",
            out / bag / "trident" / patching.name / "patches" / f"{slide.trident_id}_patches.h5",
        )
        for bag in bags
    }
    try:
        if not isinstance(summary, Summary):
            raise InvalidInput(summary.cause if isinstance(summary, Failure) else "It has no result.")
        raster = TissueRaster(result.regions(summary), summary.slide)
        files = {mask: to_png(raster.usable_mask(summary.level_sizes_px[0]).view(np.uint8) * 255)}
        for name, classes in bags.items():
            bag = raster.bag(classes, patching)
            slide.counts[name] = {"kept": len(bag.corners), **bag.dropped}
            files |= zip(
                paths[name], (_for_clam(bag, summary, patching), _for_trident(bag, summary, patching)), strict=True
            )
    except InvalidInput as error:
        slide.cause, files = str(error), {}
        for stale in (mask, *(path for pair in paths.values() for path in pair)):
            stale.unlink(missing_ok=True)
    for path, content in files.items():
        write_files(path.parent, {path.name: content})


def _for_clam(bag: Bag, summary: Summary, patching: Patching) -> bytes:
    """Where no level has the magnification, the patch is that much larger on the next finer one."""
    wanted, sizes = patching.downsample(summary.slide), np.array(summary.level_sizes_px)
    downsamples = (sizes[0] / sizes).mean(1)
    level = max(int((downsamples <= wanted * LEVEL_SLACK).sum()) - 1, 0)
    ratio = wanted / downsamples[level]
    size = patching.size_px * (round(ratio) if abs(ratio - round(ratio)) < LEVEL_SLACK - 1 and ratio > 0.5 else ratio)
    return _coordinates_file(bag.corners, {"patch_size": max(1, round(size)), "patch_level": level})


def _for_trident(bag: Bag, summary: Summary, patching: Patching) -> bytes:
    attributes = {
        "patch_size": patching.size_px,
        "patch_size_level0": round(patching.size_px * patching.downsample(summary.slide)),
        "level0_magnification": objective(summary.slide),
        "target_magnification": patching.magnification,
        "overlap": patching.overlap_px,
        "level0_width": summary.level_sizes_px[0][0],
        "level0_height": summary.level_sizes_px[0][1],
    }
    return _coordinates_file(bag.corners, attributes)


def _coordinates_file(corners: Ints, attributes: Mapping[str, float]) -> bytes:
    with h5py.File(content := io.BytesIO(), "w") as file:
        file.create_dataset("coords", data=corners.astype(np.int64)).attrs.update(attributes)
    return content.getvalue()
