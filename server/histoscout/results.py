"""A slide's result as it is stored: the names of its files, its summary, and how they are written."""

import enum
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from histoscout import __version__
from histoscout.errors import HistoScoutError, InvalidInput
from histoscout.files import Versioned, to_json, write_files, writing_to
from histoscout.slides.info import SlideInfo

FORMAT_VERSION = 1
SUMMARY = "tissue.json"
REPORT = "report.html"
SET_ASIDE = "previous-"


class Output(enum.StrEnum):
    """The files that a result can have besides its summary."""

    POLYGONS = "tissue.geojson"
    POINTS = "tissue-points.geojson"
    TILES = "tissue-tiles.geojson"
    PATCHES = "tissue-patches.csv"
    MASK = "tissue-mask.png"
    OVERLAY = "tissue.png"
    PREVIEW = "tissue-preview.jpg"


DEFAULT_OUTPUTS = (Output.POLYGONS, Output.POINTS, Output.PATCHES, Output.MASK, Output.OVERLAY, Output.PREVIEW)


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


class RunStamp(msgspec.Struct, frozen=True):
    """What lets a later run see that this result is whole, and is the one that it would make."""

    job: str
    file_sizes: dict[str, int]


class Stamped(msgspec.Struct, frozen=True, kw_only=True, tag_field="status"):
    format_version: int = FORMAT_VERSION
    histoscout_version: str = __version__


class Finished(Stamped, frozen=True, kw_only=True):
    slide: SlideInfo
    model: ModelUsed
    unreadable_mm2: float
    run: RunStamp | None = None

    @property
    def is_whole(self) -> bool:
        return True


class Summary(Finished, frozen=True, tag="ok"):
    tissue_mm2: float
    usable_mm2: float
    areas_mm2: dict[str, float]
    artifacts_mm2: dict[str, float]
    """By kind. A model that cannot tell calls them all `other`."""
    artifacts_on_tissue_mm2: dict[str, float]
    uncertain_share: float
    unfamiliar_share: float | None
    """The share of the tissue that is unlike the model's training data, where the model can tell."""
    warnings: tuple[str, ...]
    settings: Settings
    mask: MaskPlacement
    level_sizes_px: tuple[tuple[int, int], ...]
    """The levels that OpenSlide sees, by which other tools cut patches."""

    @property
    def is_whole(self) -> bool:
        return self.settings.region is None

    def sentences(self) -> list[str]:
        kinds = ", ".join(f"{kind} {area:.2f}" for kind, area in self.artifacts_mm2.items() if area >= 0.005)
        areas = f"{self.tissue_mm2:.2f} mm² of tissue, {self.usable_mm2:.2f} usable"
        return [f"{areas}; artifacts: {kinds}" if kinds else areas, *self.warnings]


class Failure(Stamped, frozen=True, tag="failed"):
    cause: str
    reason: str


AnySummary = TypeVar("AnySummary", bound=Finished)


@dataclass(frozen=True)
class ResultFiles(Generic[AnySummary]):
    """The names of one task's files in a slide's folder."""

    summary: str
    outputs: Collection[str]
    kind: type[AnySummary]

    def load(self, folder: Path) -> AnySummary | Failure | None:
        """A summary that cannot be read counts as a failure. One of a newer format is refused."""
        path = folder / self.summary
        try:
            text = path.read_bytes()
            if (version := msgspec.json.decode(text, type=Versioned).format_version) > FORMAT_VERSION:
                raise InvalidInput(f"{path} was written by a newer HistoScout (format {version}). Upgrade HistoScout.")
            return msgspec.json.decode(text, type=self.kind | Failure)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, UnicodeDecodeError, msgspec.DecodeError):
            return Failure(f"{self.summary} is damaged. Run the slide again.", InvalidInput.reason)

    def save(self, folder: Path, summary: AnySummary, files: Iterable[tuple[str, bytes]]) -> None:
        """Replace the result in a folder. The summary comes last, and one that this cannot replace is set aside."""
        if isinstance(earlier := self.load(folder), Finished) and (
            earlier.slide.fingerprint != summary.slide.fingerprint or earlier.is_whole > summary.is_whole
        ):
            self._set_aside(folder, earlier.slide.fingerprint)
        write_files(folder, written := dict(files) | {self.summary: to_json(summary)}, alone=True)
        with writing_to(folder):
            for stale in set(self.outputs) - set(written):
                (folder / stale).unlink(missing_ok=True)

    def save_failure(self, folder: Path, error: HistoScoutError) -> None:
        """Record why a slide has no result. An earlier one is set aside, where it cannot pass as current."""
        if isinstance(earlier := self.load(folder), Finished):
            self._set_aside(folder, earlier.slide.fingerprint)
        write_files(folder, {self.summary: to_json(Failure(str(error), error.reason))}, alone=True)

    def _set_aside(self, folder: Path, fingerprint: str) -> None:
        aside = folder / f"{SET_ASIDE}{fingerprint[:8]}"
        with writing_to(aside):
            for name in (*self.outputs, self.summary):
                (aside / name).unlink(missing_ok=True)
                if (folder / name).exists():
                    (folder / name).replace(aside / name)


TISSUE_FILES = ResultFiles(SUMMARY, tuple(Output), Summary)


class Result(msgspec.Struct, frozen=True):
    summary: Summary
    files: dict[Output, bytes]

    def save(self, folder: Path | str) -> None:
        TISSUE_FILES.save(Path(folder), self.summary, self.files.items())
