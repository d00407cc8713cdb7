"""A cluster's picture."""

from collections.abc import Sequence

import cv2
import numpy as np

from histoscout.clusters.review import Cluster, Review
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide

_ACROSS, _GAP_PX, _GAP_GREY = 5, 6, 64


def grid_jpeg(slide: Slide, review: Review, cluster: Cluster) -> bytes:
    """Five by five patches, drawn at random so that they are a fair sample, and the same each time."""
    chosen = np.sort(np.random.default_rng(cluster.number).permutation(cluster.members)[: _ACROSS**2])
    return _draw(slide, [review.boxes[n] for n in chosen])


def _draw(slide: Slide, boxes: Sequence[Box]) -> bytes:
    view, side = slide.base_view(), boxes[0].width
    view.require(boxes)
    step = side + _GAP_PX
    picture = np.full((_ACROSS * step + _GAP_PX,) * 2 + (3,), _GAP_GREY, np.uint8)
    for n, box in enumerate(boxes):
        picture[Box(_GAP_PX + n % _ACROSS * step, _GAP_PX + n // _ACROSS * step, side, side).slices] = view.read(box)
    return cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()
