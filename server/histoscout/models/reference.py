"""What a model remembers of its training data: features and colours, but no pixels."""

import functools
from dataclasses import dataclass, fields

import numpy as np
import safetensors.numpy

from histoscout.arrays import Floats, Ints, Pixels

COLOR_TOLERANCE = 0.06  # nine tenths of each H&E training slide lies within 0.035
_LEAST_DENSITY = 0.12  # paler than this, the glass decides the colour


@dataclass(frozen=True)
class Reference:
    features: Floats
    """A sample of the trunk's outputs. Replaying them keeps an adapted model from forgetting."""
    centre: Floats
    prototypes: Floats
    """Typical directions of features from `centre`, of unit length."""
    limit: Floats
    """The distance from the nearest prototype that little of the training data exceeds."""
    colors: Floats
    """Typical results of `stain_colors`."""

    @staticmethod
    def from_bytes(content: bytes) -> "Reference":
        return Reference(**safetensors.numpy.load(content))

    def to_bytes(self) -> bytes:
        arrays = {field.name: np.ascontiguousarray(getattr(self, field.name), np.float32) for field in fields(self)}
        return safetensors.numpy.save(arrays | {"features": self.features.astype(np.float16)})

    def directions(self, features: Floats) -> Floats:
        return unit_rows(features - self.centre)

    def nearest(self, features: Floats) -> tuple[Ints, Floats]:
        """Each row's nearest prototype, and its distance from it, where 1 is the limit."""
        likeness = self.directions(features) @ self.prototypes.T
        best = likeness.argmax(1)
        return best, (1 - likeness[np.arange(len(best)), best]) / self.limit

    def color_distance(self, colors: Floats) -> Floats:
        """The distance from the nearest typical colour, where 1 is the limit. What has no colour has none."""
        red, blue = colors[..., 0], colors[..., 1]
        squares = functools.reduce(np.minimum, ((red - r) ** 2 + (blue - b) ** 2 for r, b in self.colors))
        return np.nan_to_num(np.sqrt(squares)) / COLOR_TOLERANCE


def unit_rows(rows: Floats) -> Floats:
    return rows / (np.sqrt(np.einsum("ij,ij->i", rows, rows))[:, None] + 1e-9)


def stain_colors(pixels: Pixels) -> Floats:
    """The shares of red and of blue in each pixel's optical density. They depend on the stains, not their amount."""
    density = np.maximum(np.log(243 / np.maximum(pixels, 1, dtype=np.float32)), 0)
    total = density[..., :1] + density[..., 1:2] + density[..., 2:]
    return density[..., ::2] / np.where(total < 3 * _LEAST_DENSITY, np.float32("nan"), total)
