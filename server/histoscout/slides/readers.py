"""What every source of a slide's pixels offers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

import cv2
import numpy as np
from PIL import Image

from histoscout.arrays import Pixels
from histoscout.slides.geometry import Box

Size = tuple[int, int]
"""Width and height."""


@dataclass(frozen=True)
class Level:
    box: Box
    downsample: tuple[float, float]
    """Full-resolution pixels per pixel of this level, across and down."""
    tile_px: Size = (256, 256)


class Reader(Protocol):
    levels: list[Level]
    """Finest first."""
    bounds: Box
    """The scanned area, in full-resolution pixels. QuPath shows only this."""
    mpp: tuple[float, float] | None
    fingerprint: str
    openslide_sizes: tuple[Size, ...]
    """Those of the levels that OpenSlide would find."""

    def read(self, level: int, box: Box) -> Pixels:
        """Read a box that lies inside the level. Safe to call from several threads."""

    def require(self, level: int, boxes: Iterable[Box]) -> None:
        """Hear of boxes that will be read. A reader that has to ask for pixels first raises PixelsNeeded."""
        return

    def close(self) -> None: ...


class Wrapper(Reader):
    """Another way to read what a reader has opened."""

    def __init__(self, inner: Reader) -> None:
        self.inner, self.levels, self.bounds, self.mpp = inner, inner.levels, inner.bounds, inner.mpp
        self.fingerprint, self.openslide_sizes = inner.fingerprint, inner.openslide_sizes

    def close(self) -> None:
        self.inner.close()


def levels_of(sizes: Sequence[Size], tiles: Sequence[Size]) -> list[Level]:
    def downsample(full: int, reduced: int) -> float:
        whole = round(full / reduced)  # scanners reduce by whole factors, and then round the size
        return whole if abs(full / whole - reduced) <= 1 else full / reduced

    width, height = sizes[0]
    return [
        Level(Box(0, 0, w, h), (downsample(width, w), downsample(height, h)), tile)
        for (w, h), tile in zip(sizes, tiles, strict=True)
    ]


def stated_mpp(x: str | float | None, y: str | float | None) -> tuple[float, float] | None:
    return (float(x), float(y or x)) if x else None


def on_glass(rgba: Image.Image) -> Pixels:
    """What was not scanned is transparent, and counts as glass."""
    if rgba.getchannel("A").getextrema()[0] != 255:
        rgba = Image.alpha_composite(Image.new("RGBA", rgba.size, "white"), rgba)
    return cv2.cvtColor(np.asarray(rgba), cv2.COLOR_RGBA2RGB)
