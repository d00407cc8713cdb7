"""A slide that exists only as some of its tiles: one that a client uploaded, or the pixels kept with labels."""

from collections.abc import Callable, Iterable

import numpy as np

from histoscout.arrays import Pixels
from histoscout.slides.geometry import Box
from histoscout.slides.readers import Level, Reader


class TiledReader(Reader):
    """`load` gets a level and a tile's column and row. Where it has no tile, there is white."""

    mpp: tuple[float, float] | None = None

    def __init__(
        self,
        size_px: tuple[int, int],
        downsamples: Iterable[tuple[float, float]],
        fingerprint: str,
        tile_px: int,
        load: Callable[[int, int, int], Pixels | None],
    ) -> None:
        self.bounds, self.openslide_sizes = Box(0, 0, *size_px), (size_px,)
        self.levels = [Level(Box.around(0, 0, size_px[0] / x, size_px[1] / y), (x, y)) for x, y in downsamples]
        self.fingerprint = fingerprint
        self._tile_px, self._load = tile_px, load

    def read(self, level: int, box: Box) -> Pixels:
        pixels = np.full((box.height, box.width, 3), 255, np.uint8)
        for tile in box.over(self._tile_px).tiles(1):
            if (content := self._load(level, tile.x, tile.y)) is not None:
                place = Box(tile.x * self._tile_px, tile.y * self._tile_px, content.shape[1], content.shape[0])
                pixels[(place & box).within(box).slices] = content[(place & box).within(place).slices]
        return pixels

    def close(self) -> None:
        """Nothing is open."""
