"""The pixels around labels, kept in the store so that training does not need the slide."""

import functools
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

import cv2
import msgspec
import numpy as np
import shapely

from histoscout.arrays import Pixels
from histoscout.labels.database import transaction
from histoscout.labels.label import Label
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress
from histoscout.slides.geometry import Box
from histoscout.slides.info import SlideInfo
from histoscout.slides.slide import Slide
from histoscout.slides.tiled import TiledReader
from histoscout.slides.view import View

PATCH_PX = 256
"""A patch of this size around any labelled place is in the store."""

_TILE_PX = 256
_TILES_PER_COMMIT = 256
_JPEG = [cv2.IMWRITE_JPEG_QUALITY, 95, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]


@dataclass(frozen=True)
class StoredSlide:
    id: int
    info: SlideInfo
    downsample: tuple[float, float]

    def open(self) -> Slide:
        """The slide as far as the store has it."""

        @functools.lru_cache(256)
        def load(level: int, column: int, row: int) -> Pixels | None:
            with transaction() as database:
                query = "SELECT jpeg FROM tiles WHERE slide = ? AND column_ = ? AND row_ = ?"
                found = database.execute(query, (self.id, column, row)).fetchone()
            return cv2.imdecode(np.frombuffer(found[0], np.uint8), cv2.IMREAD_COLOR_RGB) if found else None

        info = self.info
        reader = TiledReader((info.width_px, info.height_px), [self.downsample], info.fingerprint, _TILE_PX, load)
        return Slide(reader, info.name, (info.mpp_x, info.mpp_y))


def store_pixels(slide: Slide, labels: Sequence[Label], progress: Progress, reduction: int = 1) -> StoredSlide:
    """Store the tiles near the labels that are not stored yet. Labels share tiles."""
    view = slide.base_view().reduced(reduction)
    key = slide.info.fingerprint, *slide.mpp, *view.downsample
    with transaction(write=True) as database:
        [slide_id] = database.execute(
            """INSERT INTO slides (fingerprint, mpp_x, mpp_y, downsample_x, downsample_y, info_json)
            VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET info_json = excluded.info_json RETURNING id""",
            (*key, msgspec.json.encode(slide.info)),
        ).fetchone()
        stored = set(database.execute("SELECT column_, row_ FROM tiles WHERE slide = ?", (slide_id,)))
    tiles = [tile for tile in _tiles_near(view, labels) if (tile.x, tile.y) not in stored]
    view.require(tile.times(_TILE_PX) for tile in tiles)

    def encode(tile: Box) -> tuple[int, int, int, bytes]:
        pixels = view.read(tile.times(_TILE_PX))
        return slide_id, tile.x, tile.y, cv2.imencode(".jpg", pixels[..., ::-1], _JPEG)[1].tobytes()

    with closing(map_in_threads(encode, tiles)) as encoded:
        for done in range(0, len(tiles), _TILES_PER_COMMIT):
            progress("Storing pixels", done / len(tiles))
            batch = list(islice(encoded, _TILES_PER_COMMIT))
            with transaction(write=True) as database:
                database.executemany("INSERT OR IGNORE INTO tiles VALUES (?, ?, ?, ?)", batch)
    return StoredSlide(slide_id, slide.info, view.downsample)


def _tiles_near(view: View, labels: Sequence[Label]) -> list[Box]:
    tiles = list(view.box.over(_TILE_PX).tiles(1))
    reach = np.array([tile.times(_TILE_PX).grown(PATCH_PX // 2 + 1).edges for tile in tiles]) * (view.downsample * 2)
    shapes = np.array([label.geometry for label in labels if label.class_name], object)
    return [tiles[n] for n in np.unique(shapely.STRtree(shapely.box(*reach.T)).query(shapes, "intersects")[1])]
