"""Scanners' formats, through OpenSlide."""

from pathlib import Path

import openslide

from histoscout.arrays import Pixels
from histoscout.slides.geometry import Box
from histoscout.slides.readers import Reader, levels_of, on_glass, stated_mpp

_MULTI_FILE_VENDORS = ("dicom", "mirax", "trestle")
_MULTI_FILE_SUFFIXES = (".vms", ".vmu")


class OpenSlideReader(Reader):
    def __init__(self, path: Path, fingerprint: str) -> None:
        self._path, self._slide = path, openslide.OpenSlide(path)
        properties, sizes = self._slide.properties, self._slide.level_dimensions
        self._downsamples, self.openslide_sizes = self._slide.level_downsamples, sizes

        def tile(level: int, side: str) -> int:
            return max(int(float(properties.get(f"openslide.level[{level}].tile-{side}", 256))), 64)

        self.levels = levels_of(sizes, [(tile(n, "width"), tile(n, "height")) for n in range(len(sizes))])
        self.mpp = stated_mpp(properties.get("openslide.mpp-x"), properties.get("openslide.mpp-y"))
        bounds = [properties.get(f"openslide.bounds-{name}", "") for name in ("x", "y", "width", "height")]
        self.bounds = Box(*map(int, bounds)) if all(bounds) else self.levels[0].box
        multi_file = (
            properties["openslide.vendor"] in _MULTI_FILE_VENDORS or path.suffix.lower() in _MULTI_FILE_SUFFIXES
        )
        self.fingerprint = properties.get("openslide.quickhash-1", fingerprint)[:32] if multi_file else fingerprint

    def read(self, level: int, box: Box) -> Pixels:
        """After one error a handle fails every call, in every thread. So only a new one can tell if this box is bad."""
        downsample = self._downsamples[level]
        place = (round(box.x * downsample), round(box.y * downsample)), level, (box.width, box.height)
        try:
            return on_glass(self._slide.read_region(*place))
        except openslide.OpenSlideError:
            pixels = (fresh := openslide.OpenSlide(self._path)).read_region(*place)
            self._slide = fresh  # the old one closes when no thread uses it
            return on_glass(pixels)

    def close(self) -> None:
        self._slide.close()
