"""What training and evaluation read: small pictures at 1 µm/px with a class for some of their pixels."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import cv2
import numpy as np
import shapely

from histoscout.arrays import Floats, Ints, Pixels
from histoscout.classes import LABEL_CLASSES
from histoscout.labels.label import Label, sample_labels
from histoscout.labels.names import artifact_kind
from histoscout.labels.pixels import PATCH_PX, StoredSlide
from histoscout.slides.geometry import Box

MPP = 1.0
UNKNOWN = 255
_POINT_RADIUS_PX = 24
_STEP_PX, _MARGIN_PX = 128, 16


@dataclass(frozen=True)
class Sample:
    pixels: Pixels
    labels: Ints
    """For each pixel, an index into LABEL_CLASSES, or UNKNOWN."""


@dataclass(frozen=True, eq=False)
class Example:
    label: str
    case: str
    """Examples of one case never fall on both sides of a split."""
    kind: Literal["point", "region", "tile"]
    """A tile is labelled as a whole. The others are cut from a slide, with the labelled place in their middle."""
    load: Callable[[], Sample]
    also: str | None = None
    """Another answer that counts as right."""
    artifact: str | None = None
    """Its kind, where the label states one."""


def slide_examples(slide: StoredSlide, labels: Sequence[Label], case: str, most: int) -> list[Example]:
    """An example for each point, and for each class about `most` from its regions, with one from each at least."""
    cutter, scale = _Cutter(slide, labels), slide.downsample[0]
    places = sample_labels(labels, _STEP_PX * scale, _MARGIN_PX * scale)
    totals: dict[str, int] = defaultdict(int)
    for label, spots in zip(labels, places, strict=True):
        totals[label.given_name] += len(spots)
    return [
        Example(
            label.name,
            case,
            "region" if label.geometry.area else "point",
            partial(cutter.cut, x, y),
            artifact=artifact_kind(label.given_name),
        )
        for label, spots in zip(labels, places, strict=True)
        for x, y in spread(spots, -(-len(spots) * most // max(totals[label.given_name], 1)))
    ]


def spread(rows: Floats, most: int) -> Floats:
    """At most so many of the rows, the same ones each time."""
    return rows if len(rows) <= most else rows[np.sort(np.random.default_rng(0).permutation(len(rows))[:most])]


def cell_shares(labels: Ints, cell_px: int) -> Floats:
    """For each cell, the share of its pixels that has each of LABEL_CLASSES."""
    one_hot = labels[2::4, 2::4, None] == np.arange(len(LABEL_CLASSES))
    side = cell_px // 4
    return one_hot.reshape(len(one_hot) // side, side, -1, side, len(LABEL_CLASSES)).mean((1, 3), np.float32)


class _Cutter:
    def __init__(self, slide: StoredSlide, labels: Sequence[Label]) -> None:
        self._view = slide.open().base_view()
        self._labels = sorted(labels, key=lambda label: -label.geometry.area)  # the smaller is painted over the larger
        shapes = shapely.transform([label.geometry for label in self._labels], lambda xy: xy / self._view.downsample)
        self._shapes = np.where(shapely.area(shapes), shapes, shapely.buffer(shapes, _POINT_RADIUS_PX))
        self._tree = shapely.STRtree(self._shapes)

    def cut(self, x: float, y: float) -> Sample:
        box = self._view.square_at(x, y, PATCH_PX)
        return Sample(self._view.read(box), self._paint(box))

    def _paint(self, box: Box) -> Ints:
        painted = np.full((box.height, box.width), UNKNOWN, np.uint8)
        for n in np.sort(self._tree.query(shapely.box(*box.edges))):
            rings = shapely.get_rings(shapely.get_parts(shapely.clip_by_rect(self._shapes[n], *box.grown(2).edges)))
            corners = [(shapely.get_coordinates(ring) - (box.x, box.y)).astype(np.int32) for ring in rings]
            if corners:
                cv2.fillPoly(painted, corners, LABEL_CLASSES.index(self._labels[n].name))
        return painted
