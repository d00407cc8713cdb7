"""A slide's result as it is stored: the names of its files, its summary, and how they are written."""

import enum
from collections.abc import Collection, Iterable
from dataclasses import dataclass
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


class Stamped(msgspec.Struct, frozen=True, kw_only=True, tag_field="status"):
    format_version: int = FORMAT_VERSION
    histoscout_version: str = __version__


class Summary(Stamped, frozen=True, tag="ok"):
    tissue_mm2: float
    usable_mm2: float
    areas_mm2: dict[str, float]
    artifacts_mm2: dict[str, float] | None
    """By kind, where the model can tell."""
    unfamiliar_share: float | None
    """The share of the tissue that is unlike the model's training data, where the model can tell."""
    warnings: tuple[str, ...]
    slide: SlideInfo
    model: ModelUsed
    settings: Settings
    mask: MaskPlacement

    def sentences(self) -> list[str]:
        kinds = ", ".join(f"{kind} {area:.2f}" for kind, area in (self.artifacts_mm2 or {}).items() if area >= 0.005)
        areas = f"{self.tissue_mm2:.2f} mm² of tissue, {self.usable_mm2:.2f} usable"
        return [f"{areas}; artifacts: {kinds}" if kinds else areas, *self.warnings]


class Failure(Stamped, frozen=True, tag="failed"):
    cause: str
    reason: str


class _OfSlide(msgspec.Struct):
    slide: SlideInfo


@dataclass(frozen=True)
class ResultFiles:
    """The names of one task's files in a slide's folder."""

    summary: str
    outputs: Collection[str]

    def save(self, folder: Path, summary: Stamped, slide: SlideInfo, files: Iterable[tuple[str, bytes]]) -> None:
        """Replace the result in a folder. The summary comes last, and another slide's result is set aside."""
        if (earlier := self._stored_fingerprint(folder)) and earlier != slide.fingerprint:
            self._set_aside(folder, earlier)
        write_files(folder, written := dict(files) | {self.summary: to_json(summary)})
        with writing_to(folder):
            for stale in set(self.outputs) - set(written):
                (folder / stale).unlink(missing_ok=True)

    def save_failure(self, folder: Path, error: HistoScoutError) -> None:
        """Record why a slide has no result. An earlier one is set aside, where it cannot pass as current."""
        if earlier := self._stored_fingerprint(folder):
            self._set_aside(folder, earlier)
        write_files(folder, {self.summary: to_json(Failure(str(error), error.reason))})

    def _stored_fingerprint(self, folder: Path) -> str | None:
        try:
            return msgspec.json.decode((folder / self.summary).read_bytes(), type=_OfSlide).slide.fingerprint
        except (OSError, msgspec.DecodeError):
            return None

    def _set_aside(self, folder: Path, fingerprint: str) -> None:
        aside = folder / f"previous-{fingerprint[:8]}"
        with writing_to(aside):
            for name in (*self.outputs, self.summary):
                (aside / name).unlink(missing_ok=True)
                if (folder / name).exists():
                    (folder / name).replace(aside / name)


TISSUE_FILES = ResultFiles(SUMMARY, tuple(Output))


class Result(msgspec.Struct, frozen=True):
    summary: Summary
    files: dict[Output, bytes]

    def save(self, folder: Path | str) -> None:
        TISSUE_FILES.save(Path(folder), self.summary, self.summary.slide, self.files.items())
