"""A slide at one scale. A pixel has the same value whichever box it is read in."""

from collections.abc import Iterable

import cv2
import numpy as np

from histoscout.arrays import Pixels
from histoscout.slides.geometry import Box
from histoscout.slides.readers import Reader

LEVEL_SLACK = 1.02  # a level this much coarser than wanted still serves
_MAX_READ_PX = 2560  # the side of the largest piece of a level that is held at once


class View:
    def __init__(self, reader: Reader, downsample: tuple[float, float]) -> None:
        self._reader = reader
        self.downsample = downsample
        """The slide's full-resolution pixels per pixel of this view, across and down."""
        bounds = reader.bounds
        self.box = Box.around(0, 0, bounds.width / downsample[0], bounds.height / downsample[1])
        fine_enough = [level.downsample[0] <= downsample[0] * LEVEL_SLACK for level in reader.levels]
        self._level = max(sum(fine_enough) - 1, 0)
        level = reader.levels[self._level]
        # From the level, first average squares of a whole size, then interpolate for what remains.
        ratio = np.divide(downsample, level.downsample)
        self._reduction = max(1, int(ratio.min() + 1e-6))
        self._remainder = ratio / self._reduction
        self._origin = round(bounds.x / level.downsample[0]), round(bounds.y / level.downsample[1])
        self._piece_px = max(1, int(_MAX_READ_PX / ratio.max()))

    def reduced(self, factor: int) -> "View":
        return View(self._reader, (self.downsample[0] * factor, self.downsample[1] * factor))

    def square_at(self, x: float, y: float, side: int) -> Box:
        """A square of this view's pixels, centred on a position in the slide's full-resolution pixels."""
        return Box(round(x / self.downsample[0]) - side // 2, round(y / self.downsample[1]) - side // 2, side, side)

    def require(self, boxes: Iterable[Box]) -> None:
        """Announce all that is about to be read, so that an upload can ask for it at once."""
        self._reader.require(self._level, (self._on_level(self._source_of(box)) for box in boxes))

    def read(self, box: Box) -> Pixels:
        """Read a box of this view's pixels. Beyond the slide's edge there is white."""
        if max(box.width, box.height) <= self._piece_px:
            return self._read_piece(box)
        pixels = np.empty((box.height, box.width, 3), np.uint8)
        for piece in box.tiles(self._piece_px):
            pixels[piece.within(box).slices] = self._read_piece(piece)
        return pixels

    def _read_piece(self, box: Box) -> Pixels:
        source = self._source_of(box)
        if source is box:
            return self._read_reduced(box)
        sx, sy = self._remainder
        to_source = np.array(
            [[sx, 0, (box.x + 0.5) * sx - 0.5 - source.x], [0, sy, (box.y + 0.5) * sy - 0.5 - source.y]]
        )
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self._read_reduced(source), to_source, (box.width, box.height), flags=flags)

    def _source_of(self, box: Box) -> Box:
        """The reduced pixels that the box is interpolated from."""
        sx, sy = self._remainder
        if abs(sx - 1) + abs(sy - 1) < 1e-9:
            return box
        return Box.around(box.x * sx, box.y * sy, box.right * sx, box.bottom * sy).grown(2)

    def _on_level(self, reduced: Box) -> Box:
        return reduced.times(self._reduction).moved(*self._origin)

    def _read_reduced(self, box: Box) -> Pixels:
        pixels = self._read_level(self._on_level(box))
        if self._reduction == 1:
            return pixels
        return cv2.resize(pixels, (box.width, box.height), interpolation=cv2.INTER_AREA)

    def _read_level(self, box: Box) -> Pixels:
        inside = box & self._reader.levels[self._level].box
        if not inside.area:
            return np.full((box.height, box.width, 3), 255, np.uint8)
        pixels = self._reader.read(self._level, inside)
        if inside == box:
            return pixels
        margins = inside.y - box.y, box.bottom - inside.bottom, inside.x - box.x, box.right - inside.right
        return cv2.copyMakeBorder(pixels, *margins, cv2.BORDER_CONSTANT, value=(255, 255, 255))
