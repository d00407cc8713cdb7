"""A slide's result as it is stored: the names of its files, its summary, and how they are written."""

import enum
import shutil
from pathlib import Path
from typing import Any

import msgspec

from histoscout import __version__
from histoscout.errors import HistoScoutError
from histoscout.files import to_json, write_files, writing_to
from histoscout.slides.info import SlideInfo

FORMAT_VERSION = 1
SUMMARY = "tissue.json"


class Output(enum.StrEnum):
    """The files that a result can have besides its summary."""

    POLYGONS = "tissue.geojson"
    POINTS = "tissue-points.geojson"
    TILES = "tissue-tiles.geojson"
    PATCHES = "tissue-patches.csv"
    MASK = "tissue-mask.png"
    OVERLAY = "tissue.png"


DEFAULT_OUTPUTS = (Output.POLYGONS, Output.POINTS, Output.PATCHES, Output.MASK, Output.OVERLAY)


class ModelUsed(msgspec.Struct, frozen=True):
    name: str
    fingerprint: str


class Settings(msgspec.Struct, frozen=True):
    region: dict[str, Any] | None
    """A GeoJSON geometry, or nothing for the whole slide."""
    scan_mpp: tuple[float, float]
    device: str
    precision: str


class MaskPlacement(msgspec.Struct, frozen=True):
    """The mask's corner and the size of its pixels, in the slide's full-resolution pixels."""

    origin_px: tuple[float, float]
    downsample: tuple[float, float]


class _Stamped(msgspec.Struct, frozen=True, kw_only=True, tag_field="status"):
    format_version: int = FORMAT_VERSION
    histoscout_version: str = __version__


class Summary(_Stamped, frozen=True, tag="ok"):
    tissue_mm2: float
    usable_mm2: float
    areas_mm2: dict[str, float]
    slide: SlideInfo
    model: ModelUsed
    settings: Settings
    mask: MaskPlacement


class Failure(_Stamped, frozen=True, tag="failed"):
    cause: str
    reason: str


class Result(msgspec.Struct, frozen=True):
    summary: Summary
    files: dict[Output, bytes]

    def save(self, folder: Path | str) -> None:
        """Replace the tissue result in a folder. The summary comes last."""
        folder = Path(folder)
        write_files(
            folder,
            {output.value: data for output, data in self.files.items()} | {SUMMARY: to_json(self.summary)},
        )
        with writing_to(folder):
            for stale in set(Output) - set(self.files):
                (folder / stale).unlink(missing_ok=True)


def save_failure(folder: Path, error: HistoScoutError) -> None:
    """Record why a slide has no result. An earlier one moves to `previous`, where it cannot pass as current."""
    with writing_to(folder):
        if any((folder / output).exists() for output in Output):
            (folder / "previous").mkdir(exist_ok=True)
            for name in (SUMMARY, *Output):
                (folder / "previous" / name).unlink(missing_ok=True)
                if (folder / name).exists():
                    shutil.move(folder / name, folder / "previous" / name)
    write_files(folder, {SUMMARY: to_json(Failure(str(error), error.reason))})
