"""Labelled tiles: what training and evaluation read."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from histoscout.arrays import Pixels


@dataclass(frozen=True)
class Tile:
    pixels: Pixels
    label: str
    case: str
    """Tiles of one case never fall on both sides of a split."""


def read_tile(path: Path, scale: float) -> Pixels:
    """Read an image file with its sides multiplied by `scale`."""
    with Image.open(path) as image:
        size = round(image.width * scale), round(image.height * scale)
        return np.asarray(image.convert("RGB").resize(size, Image.Resampling.LANCZOS))
