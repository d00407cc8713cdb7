"""Cover the wanted cells of a grid with rectangles that are cheap to run."""

import cv2
import numpy as np

from histoscout.arrays import Mask
from histoscout.slides.geometry import Box

_SIDE_STEP = 4  # sides come in multiples of this, because the runtime prepares anew for each shape
_CALL_COST = 40  # what one more read and call cost, in cells


def plan_blocks(wanted: Mask, side: int, halo: int) -> list[Box]:
    """Return boxes that do not overlap, at most `side` across. All lengths are in cells."""
    rows, columns = wanted.shape
    whole = Box(0, 0, columns, rows)
    if side < _SIDE_STEP:
        return [tile for tile in whole.tiles(side) if wanted[tile.slices].any()]
    padded = np.pad(wanted, ((0, -rows % _SIDE_STEP), (0, -columns % _SIDE_STEP)))
    coarse = any_in_squares(padded, _SIDE_STEP).view(np.uint8)

    def cost(boxes: list[Box]) -> int:
        return sum(box.times(_SIDE_STEP).grown(halo).area + _CALL_COST for box in boxes)

    def cover(box: Box) -> list[Box]:
        """Shrink the box to what it holds, and halve it while the glass saved is worth the extra halo."""
        box = Box(*cv2.boundingRect(coarse[box.slices])).moved(box.x, box.y)
        if coarse[box.slices].all():
            return [box] if box.area else []
        return min([box], [part for half in _halves(box) for part in cover(half)], key=cost)

    tiles = whole.over(_SIDE_STEP).tiles(side // _SIDE_STEP)
    return [box.times(_SIDE_STEP) & whole for tile in tiles for box in cover(tile)]


def any_in_squares(mask: Mask, side: int) -> Mask:
    return np.asarray(mask.reshape(len(mask) // side, side, -1, side).any((1, 3)))


def _halves(box: Box) -> tuple[Box, Box]:
    if box.width >= box.height:
        first = Box(box.x, box.y, box.width // 2, box.height)
        return first, Box(first.right, box.y, box.width - first.width, box.height)
    first = Box(box.x, box.y, box.width, box.height // 2)
    return first, Box(box.x, first.bottom, box.width, box.height - first.height)
