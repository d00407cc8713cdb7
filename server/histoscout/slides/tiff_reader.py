"""OME-TIFF, and the other TIFFs that OpenSlide does not know, through tiffslide."""

import math
import warnings
from pathlib import Path

import numpy as np
import tifffile
import tiffslide
from defusedxml import ElementTree
from PIL import Image

from histoscout.arrays import Pixels
from histoscout.errors import InvalidInput, NotBrightfield
from histoscout.slides.geometry import Box
from histoscout.slides.jpeg_tiles import tile_index
from histoscout.slides.readers import Reader, levels_of, on_glass, stated_mpp

_MICROMETRES = {"nm": 1e-3, "mm": 1e3} | dict.fromkeys(["µm", "um", "micron", "microns", r"\u00B5m"], 1.0)


class TiffReader(Reader):
    def __init__(self, path: Path, fingerprint: str) -> None:
        # An open file, because tiffslide would take some names for URLs. OME metadata may not open further files.
        self._file = path.open("rb")
        try:
            self._slide = tiffslide.TiffSlide(self._file, tifffile_options={"_multifile": False})
            with warnings.catch_warnings(action="ignore"):  # about metadata that we do not use
                properties = self._slide.properties
            index = properties["tiffslide.series-index"]
            series = self._slide.ts_tifffile.series[index]
            if series.size < max(other.size for other in self._slide.ts_tifffile.series):
                raise InvalidInput(
                    f"The first image in {path.name} is not its largest, and may be its label. "
                    "Export the scan alone, or classify it from QuPath."
                )
            photometric = series.keyframe.photometric.name
            if series.dtype != np.uint8 or series.axes != "YXS" or photometric not in ("RGB", "YCBCR"):
                raise NotBrightfield(
                    f"{path.name} is not stored as one 8-bit RGB image; it may be a fluorescence image. "
                    "HistoScout reads brightfield H&E: export the slide as RGB."
                )
        except BaseException:
            self._file.close()
            raise
        self.pages: list[tifffile.TiffPage] = [level.keyframe for level in series.levels]
        sizes = self._slide.level_dimensions
        self.levels = levels_of(sizes, [(page.chunks[1], page.chunks[0]) for page in self.pages])
        self.bounds, self.openslide_sizes, self.fingerprint = self.levels[0].box, sizes[:1], fingerprint
        self.mpp = _described_mpp(self._slide.ts_tifffile, index) or stated_mpp(
            properties["tiffslide.mpp-x"], properties["tiffslide.mpp-y"]
        )

    def read(self, level: int, box: Box) -> Pixels:
        downsample = self._slide.level_downsamples[level]
        corner = math.ceil(box.x * downsample), math.ceil(box.y * downsample)  # tiffslide rounds down
        pixels = self._slide.read_region(corner, level, (box.width, box.height), as_array=True)
        for tile in box.on_grid(self.levels[level].tile_px):
            if not self.pages[level].databytecounts[tile_index(self.pages[level], tile)]:
                pixels[(tile & box).within(box).slices] = 255  # it was not scanned, and tiffslide paints it black
        return pixels if pixels.shape[2] == 3 else on_glass(Image.fromarray(pixels))

    def close(self) -> None:
        self._slide.close()
        self._file.close()


def _described_mpp(tiff: tifffile.TiffFile, image: int) -> tuple[float, float] | None:
    """OME-TIFF and ImageJ state the pixel size in their descriptions, which tiffslide does not read."""
    sizes: list[tuple[str | float, str]]
    if tiff.is_ome:
        stated = ElementTree.fromstring(tiff.ome_metadata or "").findall("{*}Image/{*}Pixels")[image].attrib
        sizes = [(stated.get(f"PhysicalSize{a}", 0), stated.get(f"PhysicalSize{a}Unit", "µm")) for a in "XY"]
    else:
        unit = (tiff.imagej_metadata or {}).get("unit", "")
        sizes = [(1 / (per_unit or math.inf), unit) for per_unit in tiff.pages.first.resolution]
    return stated_mpp(*(float(size) * _MICROMETRES.get(unit, 0) for size, unit in sizes))
