"""Read the JPEG tiles of a TIFF directly, as in SVS files.

This is several times faster than the general readers. Tiles are decoded once for all the blocks that share them, and
the decoder itself reduces them by 2, 4 or 8, which gives the slide levels that it lacks. It also notices damage that
tiffslide would return as pixels.
"""

import functools
import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import simplejpeg
import tifffile

from histoscout.arrays import Pixels
from histoscout.slides.geometry import Box
from histoscout.slides.readers import Level, Reader, Wrapper

_CACHE_PIXELS = 32 << 20
_START = b"\xff\xd8"
_SAYS_RGB = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"  # Aperio's tiles do not, and would pass as YCbCr


def has_jpeg_tiles(page: tifffile.TiffPage) -> bool:
    form = page.compression, page.axes, page.shape[-1], page.bitspersample
    return page.is_tiled and form == (tifffile.COMPRESSION.JPEG, "YXS", 3, 8) and all(page.databytecounts)


def tile_index(page: tifffile.TiffPage, tile: Box) -> int:
    return tile.y // tile.height * page.chunked[1] + tile.x // tile.width


class JpegTiles(Wrapper):
    def __init__(self, inner: Reader, path: Path, pages: Sequence[tifffile.TiffPage]) -> None:
        """`pages` are the levels of `inner`."""
        super().__init__(inner)
        self._file, self._turn, self._pages = path.open("rb"), threading.Lock(), pages
        self._tile = functools.lru_cache(_CACHE_PIXELS // (pages[0].tilewidth * pages[0].tilelength))(self._decode)
        self.levels, self._sources = [], []
        coarser = [level.downsample[0] for level in inner.levels[1:]] + [np.inf]
        for n, (level, page) in enumerate(zip(inner.levels, pages, strict=True)):
            for factor in (1, 2, 4, 8):
                x, y = (factor * downsample for downsample in level.downsample)
                if factor == 1 or (
                    1.5 * x < coarser[n] and not page.tilewidth % factor and not page.tilelength % factor
                ):
                    self.levels.append(
                        Level(level.box.over(factor), (x, y), (page.tilewidth // factor, page.tilelength // factor))
                    )
                    self._sources.append(n)

    def read(self, level: int, box: Box) -> Pixels:
        pixels = np.empty((box.height, box.width, 3), np.uint8)
        for tile in box.on_grid(self.levels[level].tile_px):
            shared = tile & box
            pixels[shared.within(box).slices] = self._tile(level, tile)[shared.within(tile).slices]
        return pixels

    def _decode(self, level: int, tile: Box) -> Pixels:
        page = self._pages[self._sources[level]]
        index = tile_index(page, tile)
        with self._turn:
            self._file.seek(page.dataoffsets[index])
            data = self._file.read(page.databytecounts[index])
        colors = _SAYS_RGB if page.photometric == tifffile.PHOTOMETRIC.RGB else b""
        jpeg = b"".join([_START, colors, (page.jpegtables or b"")[2:-2], data[2:]])
        if simplejpeg.decode_jpeg_header(jpeg)[:2] != (page.tilelength, page.tilewidth):
            raise ValueError("a tile has the wrong size")
        return simplejpeg.decode_jpeg(jpeg, min_height=tile.height, min_width=tile.width, strict=True)

    def close(self) -> None:
        self._tile.cache_clear()
        self._file.close()
        super().close()
