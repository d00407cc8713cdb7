"""Find what is not clean glass.

Glass is flat, light and free of stain, whatever its shade of grey or blue. Testing for that needs no
threshold learned from the slide, so a region gets the same mask as it has in the whole slide.
"""

from contextlib import closing
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.arrays import Mask, Pixels
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress, no_progress
from histoscout.slides.geometry import Box
from histoscout.slides.view import View

STEP_PX = 16
"""The pixels of the scanned view per pixel of an overview: 16 µm for the tissue models."""

_BLOCK = 320
_MARGIN = 16  # beyond the reach of every filter below
_EOSIN_TINT = 9  # grey levels by which green lies below red and blue
_INK_SATURATION = 40
_DARK = 110
_UNSCANNED = 2  # some scanners store pure black where they did not scan
_TEXTURE = 7  # grey levels by which a fat cell's wall lies below its surroundings
_FAT_CELL = 11  # overview pixels across the largest gap that is closed


@dataclass(frozen=True)
class Overview:
    pixels: Pixels
    tissue: Mask

    @property
    def is_dark_field(self) -> bool:
        """Brightfield images have light somewhere, in all three colours. Fluorescence images do not."""
        weakest, strongest = _channel_range(self.pixels)
        weakest = weakest[(weakest < 255) & (strongest > _UNSCANNED)]  # pure white and black are padding
        return bool(weakest.size and np.mean(weakest < 30) > 0.5 and np.mean(weakest > 130) < 0.05)


def read_overview(view: View, box: Box, progress: Progress = no_progress) -> Overview:
    """Picture and mask for a box that is given in overview pixels."""
    detail = view.reduced(STEP_PX // 2)  # the walls of fat cells vanish at the overview's own scale
    overview = Overview(np.empty((box.height, box.width, 3), np.uint8), np.empty((box.height, box.width), bool))
    whole = view.box.over(STEP_PX)

    def fill(block: Box) -> None:
        padded = block.grown(_MARGIN) & whole
        pixels = detail.read(padded.times(2))
        keep, place = block.within(padded).slices, block.within(box).slices
        overview.pixels[place] = _halved(pixels)[keep]
        overview.tissue[place] = _find_tissue(pixels)[keep]

    overview.pixels.fill(255)
    overview.tissue.fill(False)
    detail.require([(box.grown(_MARGIN) & whole).times(2)])
    blocks = list((box & whole).tiles(_BLOCK))
    with closing(map_in_threads(fill, blocks)) as filled:
        for done, _ in enumerate(filled, 1):
            progress("Finding tissue", done / len(blocks))
    return overview


def outline(tissue: Mask) -> BaseGeometry:
    """A mask that starts at a view's corner, as an area in that view's pixels."""
    rings = cv2.findContours(tissue.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    areas = [shapely.Polygon((ring[:, 0] + 0.5) * STEP_PX) for ring in rings if len(ring) >= 3]
    return shapely.make_valid(shapely.MultiPolygon(areas)).buffer(0)  # a ring inside another becomes a hole


def _find_tissue(pixels: Pixels) -> Mask:
    """The mask at half the scale of `pixels`."""
    red, green, blue = cv2.split(pixels)
    weakest, strongest = _channel_range(pixels)
    stained = cv2.subtract(cv2.addWeighted(red, 0.5, blue, 0.5, 0), green) > _EOSIN_TINT
    inked = (cv2.subtract(strongest, weakest) > _INK_SATURATION) | (strongest < _DARK)
    textured = cv2.morphologyEx(green, cv2.MORPH_BLACKHAT, np.ones((5, 5), np.uint8)) > _TEXTURE
    scanned = strongest > _UNSCANNED
    marks = _halved(((stained | inked | textured) & scanned).astype(np.uint8) * 255)
    closed = cv2.morphologyEx((marks > 0).view(np.uint8), cv2.MORPH_CLOSE, _disc(_FAT_CELL))
    return cv2.morphologyEx(closed, cv2.MORPH_OPEN, _disc(3)) > 0  # drops dust and hairline scratches


def _channel_range(pixels: Pixels) -> tuple[Pixels, Pixels]:
    red, green, blue = cv2.split(pixels)
    return cv2.min(cv2.min(red, green), blue), cv2.max(cv2.max(red, green), blue)


def _halved(image: Pixels) -> Pixels:
    return cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _disc(diameter: int) -> Pixels:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (diameter, diameter))
