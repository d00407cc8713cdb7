"""Tell a damaged tile, which costs only itself, from a file that is changing or out of reach, which fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np

from histoscout.arrays import Pixels
from histoscout.errors import SlideUnreadable
from histoscout.slides.fingerprint import fingerprint_of_file
from histoscout.slides.geometry import Box
from histoscout.slides.readers import Reader, Wrapper

_MOST_TILES, _FEW_TILES, _MOST_SHARE = 100, 4, 0.1  # of one level. A few are always forgiven.
_LARGEST_STEP = 16  # to a finer level that can stand in


def file_state(path: Path) -> tuple[int, int]:
    return (stat := path.stat()).st_size, stat.st_mtime_ns


class Guarded(Wrapper):
    def __init__(self, inner: Reader, path: Path, state: tuple[int, int]) -> None:
        super().__init__(inner)
        self._path, self._state, self._forgives = path, state, False
        self.damaged: list[set[Box]] = [set() for _ in self.levels]
        """The tiles of each level that failed."""
        self.lost: set[Box] = set()
        """Those for which no finer level could stand in, in full-resolution pixels. They are read as white."""

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """For work that reports what is lost. Anywhere else, a damaged tile is an error."""
        self._forgives = True
        try:
            yield
        finally:
            self._forgives = False
        self._check_file()

    def read(self, level: int, box: Box) -> Pixels:
        if (pixels := self._try(level, box)) is not None:
            return pixels
        pixels = np.empty((box.height, box.width, 3), np.uint8)
        for square in box.on_grid(self.levels[level].tile_px):
            tile = square & self.levels[level].box
            content = None if tile in self.damaged[level] else self._try(level, tile)
            content = self._replace(level, tile) if content is None else content
            pixels[(tile & box).within(box).slices] = content[(tile & box).within(tile).slices]
        return pixels

    def _try(self, level: int, box: Box) -> Pixels | None:
        try:
            return self.inner.read(level, box)
        except Exception as error:  # each decoder has errors of its own
            self._check_file(read=True)
            if not self._forgives or isinstance(error, MemoryError) or getattr(error, "errno", None):
                raise SlideUnreadable(
                    f"Part of {self._path.name} cannot be read ({error}). Check its disk, or copy it again."
                ) from error
            return None

    def _replace(self, level: int, tile: Box) -> Pixels:
        own = self.levels[level]
        self.damaged[level].add(tile)
        if len(self.damaged[level]) > np.clip(
            _MOST_SHARE * own.box.area / np.prod(own.tile_px), _FEW_TILES, _MOST_TILES
        ):
            raise SlideUnreadable(f"Many tiles of {self._path.name} are damaged, or not copied yet. Copy it again.")
        full = np.multiply(tile.edges, own.downsample * 2)
        if level and own.downsample[0] <= _LARGEST_STEP * (finer := self.levels[level - 1]).downsample[0]:
            pixels = self.read(level - 1, Box.around(*full / (finer.downsample * 2)) & finer.box)
            return cv2.resize(pixels, (tile.width, tile.height), interpolation=cv2.INTER_AREA)
        self.lost.add(Box.around(*full))
        return np.full((tile.height, tile.width, 3), 255, np.uint8)

    def _check_file(self, read: bool = False) -> None:
        try:
            if read:
                fingerprint_of_file(self._path)
            if file_state(self._path) != self._state:
                raise SlideUnreadable(f"{self._path.name} changed while it was read. Try again when it is copied.")
        except (OSError, ValueError) as error:
            raise SlideUnreadable(f"{self._path.name} went out of reach ({error}). Check its disk or share.") from error
