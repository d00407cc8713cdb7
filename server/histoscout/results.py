"""A slide's result as it is stored: the names of its files, its summary, and how they are written."""

import enum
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
    unfamiliar_share: float | None
    """The share of the tissue that is unlike the model's training data, where the model can tell."""
    warnings: tuple[str, ...]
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
        """Replace the tissue result in a folder. The summary comes last, and another slide's result is set aside."""
        folder = Path(folder)
        if (earlier := _stored_fingerprint(folder)) and earlier != self.summary.slide.fingerprint:
            _set_aside(folder, earlier)
        write_files(
            folder,
            {output.value: data for output, data in self.files.items()} | {SUMMARY: to_json(self.summary)},
        )
        with writing_to(folder):
            for stale in set(Output) - set(self.files):
                (folder / stale).unlink(missing_ok=True)


def save_failure(folder: Path, error: HistoScoutError) -> None:
    """Record why a slide has no result. An earlier one is set aside, where it cannot pass as current."""
    if earlier := _stored_fingerprint(folder):
        _set_aside(folder, earlier)
    write_files(folder, {SUMMARY: to_json(Failure(str(error), error.reason))})


def _stored_fingerprint(folder: Path) -> str | None:
    try:
        return msgspec.json.decode((folder / SUMMARY).read_bytes(), type=Summary).slide.fingerprint
    except (OSError, msgspec.DecodeError):
        return None


def _set_aside(folder: Path, fingerprint: str) -> None:
    aside = folder / f"previous-{fingerprint[:8]}"
    with writing_to(aside):
        for name in (*Output, SUMMARY):
            (aside / name).unlink(missing_ok=True)
            if (folder / name).exists():
                (folder / name).replace(aside / name)
