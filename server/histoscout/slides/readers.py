"""The pixels of a slide file, level by level, through the library that suits its format."""

import logging
import math
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol
from xml.etree import ElementTree

import cv2
import numpy as np
import openslide
import tifffile
from PIL import Image

from histoscout.arrays import Pixels
from histoscout.errors import NotBrightfield, SlideNotFound, SlideUnreadable
from histoscout.slides.fingerprint import fingerprint_of_file
from histoscout.slides.geometry import Box

logging.getLogger("tifffile").addHandler(logging.NullHandler())  # what matters in its log comes as an error too

_MICROMETRES = {"nm": 1e-3, "mm": 1e3} | dict.fromkeys(["µm", "um", "micron", "microns", r"\u00B5m"], 1.0)
_MULTI_FILE_VENDORS = ("dicom", "mirax", "trestle")
_MULTI_FILE_SUFFIXES = (".vms", ".vmu")


@dataclass(frozen=True)
class Level:
    box: Box
    downsample: tuple[float, float]
    """Full-resolution pixels per pixel of this level, across and down."""


class Reader(Protocol):
    levels: list[Level]
    """Finest first."""
    bounds: Box
    """The scanned area, in full-resolution pixels. QuPath shows only this."""
    mpp: tuple[float, float] | None
    fingerprint: str

    def read(self, level: int, box: Box) -> Pixels:
        """Read a box that lies inside the level. Safe to call from several threads."""

    def require(self, level: int, boxes: Iterable[Box]) -> None:
        """Hear of boxes that will be read. A reader that has to ask for pixels first raises PixelsNeeded."""
        return

    def close(self) -> None: ...


def open_reader(path: Path) -> Reader:
    try:
        fingerprint = fingerprint_of_file(path)
    except FileNotFoundError as error:
        raise SlideNotFound(f"There is no file {path}. Check the path.") from error
    except (OSError, ValueError) as error:
        raise SlideUnreadable(f"Cannot read {path}: {error}. Check the file and its permissions.") from error
    try:
        vendor = openslide.OpenSlide.detect_format(path)
        if vendor is None or (vendor == "generic-tiff" and _is_described(path)):
            return TiffReader(path, fingerprint)
        return OpenSlideReader(path, fingerprint)
    except NotBrightfield:
        raise
    except Exception as error:  # parsers fail in every way on files that are not what they seem
        raise SlideUnreadable(
            f"{path.name} is not a slide that can be opened ({error}). Check that it is a complete "
            "whole-slide image, such as .svs, .ndpi, .mrxs or a tiled TIFF."
        ) from error


def _levels(sizes: tuple[tuple[int, int], ...]) -> list[Level]:
    def downsample(full: int, reduced: int) -> float:
        whole = round(full / reduced)  # scanners reduce by whole factors, and then round the size
        return whole if abs(full / whole - reduced) <= 1 else full / reduced

    width, height = sizes[0]
    return [Level(Box(0, 0, w, h), (downsample(width, w), downsample(height, h))) for w, h in sizes]


def _mpp(x: str | float | None, y: str | float | None) -> tuple[float, float] | None:
    return (float(x), float(y or x)) if x else None


def on_glass(rgba: Image.Image) -> Pixels:
    """What was not scanned is transparent, and counts as glass."""
    if rgba.getchannel("A").getextrema()[0] != 255:
        rgba = Image.alpha_composite(Image.new("RGBA", rgba.size, "white"), rgba)
    return cv2.cvtColor(np.asarray(rgba), cv2.COLOR_RGBA2RGB)


class OpenSlideReader(Reader):
    def __init__(self, path: Path, fingerprint: str) -> None:
        self._slide = openslide.OpenSlide(path)
        properties = self._slide.properties
        vendor = properties["openslide.vendor"]
        self.levels = _levels(self._slide.level_dimensions)
        self.mpp = _mpp(properties.get("openslide.mpp-x"), properties.get("openslide.mpp-y"))
        bounds = [properties.get(f"openslide.bounds-{name}", "") for name in ("x", "y", "width", "height")]
        self.bounds = Box(*map(int, bounds)) if all(bounds) else self.levels[0].box
        multi_file = vendor in _MULTI_FILE_VENDORS or path.suffix.lower() in _MULTI_FILE_SUFFIXES
        self.fingerprint = properties.get("openslide.quickhash-1", fingerprint)[:32] if multi_file else fingerprint
        self._faster = _same_pixels_faster(path, self) if vendor in ("aperio", "generic-tiff") else None

    def read(self, level: int, box: Box) -> Pixels:
        if self._faster:
            return self._faster.read(level, box)
        downsample = self._slide.level_downsamples[level]
        corner = round(box.x * downsample), round(box.y * downsample)
        return on_glass(self._slide.read_region(corner, level, (box.width, box.height)))

    def close(self) -> None:
        self._slide.close()
        if self._faster:
            self._faster.close()


class TiffReader(Reader):
    def __init__(self, path: Path, fingerprint: str) -> None:
        import tiffslide  # slow to import

        # An open file, because tiffslide would take some names for URLs.
        self._file = path.open("rb")
        try:
            self._slide = tiffslide.TiffSlide(self._file)
            with warnings.catch_warnings(action="ignore"):  # about metadata that we do not use
                properties = self._slide.properties
            index = properties["tiffslide.series-index"]
            self._series = self._slide.ts_tifffile.series[index]
            page = self._series.keyframe
            if (
                self._series.dtype != np.uint8
                or self._series.axes != "YXS"
                or page.photometric.name not in ("RGB", "YCBCR")
            ):
                raise NotBrightfield(
                    f"{path.name} is not stored as one 8-bit RGB image; it may be a fluorescence image. "
                    "HistoScout reads brightfield H&E: export the slide as RGB."
                )
        except BaseException:
            self._file.close()
            raise
        self.levels = _levels(self._slide.level_dimensions)
        self.bounds = self.levels[0].box
        self.mpp = _described_mpp(self._slide.ts_tifffile, index) or _mpp(
            properties["tiffslide.mpp-x"], properties["tiffslide.mpp-y"]
        )
        self.fingerprint = fingerprint

    @property
    def is_complete_jpeg(self) -> bool:
        pages = [level.keyframe for level in self._series.levels]
        return all(page.compression.name == "JPEG" and all(page.databytecounts) for page in pages)

    def read(self, level: int, box: Box) -> Pixels:
        downsample = self._slide.level_downsamples[level]
        corner = math.ceil(box.x * downsample), math.ceil(box.y * downsample)  # tiffslide rounds down
        pixels = self._slide.read_region(corner, level, (box.width, box.height), as_array=True)
        return pixels if pixels.shape[2] == 3 else on_glass(Image.fromarray(pixels))

    def close(self) -> None:
        self._slide.close()
        self._file.close()


def _is_described(path: Path) -> bool:
    """OpenSlide takes these for plain TIFFs, and misses their pixel size, levels and channels."""
    with tifffile.TiffFile(path) as tiff:
        return tiff.is_ome or tiff.is_imagej


def _described_mpp(tiff: tifffile.TiffFile, image: int) -> tuple[float, float] | None:
    """OME-TIFF and ImageJ state the pixel size in their descriptions, which tiffslide does not read."""
    sizes: list[tuple[str | float, str]]
    if tiff.is_ome:
        stated = ElementTree.fromstring(tiff.ome_metadata or "").findall("{*}Image/{*}Pixels")[image].attrib
        sizes = [(stated.get(f"PhysicalSize{a}", 0), stated.get(f"PhysicalSize{a}Unit", "µm")) for a in "XY"]
    else:
        unit = (tiff.imagej_metadata or {}).get("unit", "")
        sizes = [(1 / (per_unit or math.inf), unit) for per_unit in tiff.pages.first.resolution]
    return _mpp(*(float(size) * _MICROMETRES.get(unit, 0) for size, unit in sizes))


def _same_pixels_faster(path: Path, reader: Reader) -> TiffReader | None:
    """tiffslide reads JPEG tiles over twice as fast, but paints missing ones black and may see other levels."""
    try:
        tiff = TiffReader(path, reader.fingerprint)
    except ValueError:  # metadata that only OpenSlide can parse
        return None
    if tiff.is_complete_jpeg and tiff.levels == reader.levels:
        return tiff
    tiff.close()
    return None
