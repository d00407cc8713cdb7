"""Slides whose pixels a client sends, because the server cannot open the file.

A job says which boxes it is about to read. If tiles of them are missing, it notes those and fails with
PixelsNeeded; the client sends them and calls again. So glass is sent only at the overview's scale.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import cv2
import msgspec
import numpy as np

from histoscout.arrays import Pixels
from histoscout.errors import InvalidInput, PixelsNeeded, one_line
from histoscout.files import write_files
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide, plausible_mpp
from histoscout.slides.tiled import TiledReader

TILE_PX = 512
MAX_BYTES = 8 << 30
_TILE_BYTES = 3 * TILE_PX**2
_FINEST_MPP = 1.1  # the tissue models' scale, with its tolerance
_LEVELS = 6
_WANTED = "wanted.json"

TileKey = tuple[int, int, int]
"""Level, column and row."""


class Upload(TiledReader):
    def __init__(self, root: Path, fingerprint: str, size_px: tuple[int, int], mpp: float) -> None:
        if not re.fullmatch("[0-9a-f]{32}", fingerprint) or not min(size_px):
            raise InvalidInput("An upload needs its width, its height, and a fingerprint of 32 hexadecimal digits.")
        finest = max(1, int(_FINEST_MPP / mpp))
        self._downsamples = [finest << level for level in range(_LEVELS)]
        self._folder = root / hashlib.sha256(f"{fingerprint} {size_px} {finest}".encode()).hexdigest()[:32]
        super().__init__(size_px, [(d, d) for d in self._downsamples], fingerprint, TILE_PX, self._load_tile)

    def require(self, level: int, boxes: Iterable[Box]) -> None:
        inside = (box & self.levels[level].box for box in boxes)
        keys = {(level, tile.x, tile.y) for box in inside if box.area for tile in box.over(TILE_PX).tiles(1)}
        if missing := [key for key in keys if not self._path(key).exists()]:
            missing.sort(key=lambda key: key[::-1])
            write_files(self._folder, {_WANTED: msgspec.json.encode(missing)})
            self._make_room(len(missing) * _TILE_BYTES)
            raise PixelsNeeded("The server needs pixels of this image. Send those that ListWantedTiles names.")

    def wanted(self) -> list[tuple[Box, int]]:
        """The missing tiles, each as its box in full-resolution pixels and its downsample."""
        if not (self._folder / _WANTED).exists():
            return []
        keys = msgspec.json.decode((self._folder / _WANTED).read_bytes(), type=list[TileKey])
        return [(self._full_box(key), self._downsamples[key[0]]) for key in keys if not self._path(key).exists()]

    def put(self, box: Box, downsample: int, pixels: Pixels) -> None:
        level = self._downsamples.index(downsample) if downsample in self._downsamples else 0
        key = level, box.x // (TILE_PX * self._downsamples[level]), box.y // (TILE_PX * self._downsamples[level])
        if downsample not in self._downsamples or not box.area or box != self._full_box(key):
            raise InvalidInput("That is not a tile of this image. Send those that ListWantedTiles names.")
        size = self._level_box(key)
        if abs(pixels.shape[1] - size.width) > 1 or abs(pixels.shape[0] - size.height) > 1:
            raise InvalidInput(f"That tile must be {size.width} x {size.height} pixels, give or take one.")
        self._make_room(_TILE_BYTES)
        write_files(self._folder, {self._path(key).name: cv2.resize(pixels, (size.width, size.height)).tobytes()})

    def _load_tile(self, level: int, column: int, row: int) -> Pixels:
        size = self._level_box((level, column, row))
        return np.fromfile(self._path((level, column, row)), np.uint8).reshape(size.height, size.width, 3)

    def _path(self, key: TileKey) -> Path:
        return self._folder / "{}-{}-{}.rgb".format(*key)

    def _level_box(self, key: TileKey) -> Box:
        return Box(key[1], key[2], 1, 1).times(TILE_PX) & self.levels[key[0]].box

    def _full_box(self, key: TileKey) -> Box:
        return self._level_box(key).times(self._downsamples[key[0]]) & self.bounds

    def _make_room(self, needed_bytes: int) -> None:
        """Drop other images' tiles, oldest first. Every tile counts as a whole one."""
        found = []
        for folder in self._folder.parent.iterdir():
            with suppress(FileNotFoundError):  # another process has just dropped it
                tiles = sum(name.endswith(".rgb") for name in os.listdir(folder))  # noqa: PTH208
                found.append((folder.stat().st_mtime, folder, tiles))
        sizes = {folder: tiles * _TILE_BYTES for _, folder, tiles in sorted(found)}
        if needed_bytes + sizes.get(self._folder, 0) > MAX_BYTES:
            raise InvalidInput(f"This image needs more than {MAX_BYTES >> 30} GB of pixels. Select a part of it.")
        for folder in list(sizes):
            if folder != self._folder and needed_bytes + sum(sizes.values()) > MAX_BYTES:
                shutil.rmtree(folder, ignore_errors=True)
                del sizes[folder]


def open_upload(
    root: Path, name: str, fingerprint: str, size_px: tuple[int, int], mpp: tuple[float, float] | None
) -> Slide:
    mpp = plausible_mpp(name, None, mpp)
    return Slide(Upload(root, fingerprint, size_px, max(mpp)), one_line(name), mpp)
