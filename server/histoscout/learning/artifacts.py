"""Drawn artifacts. Each changes an image of optical densities at about 1 µm/px and says where it lies."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from histoscout.arrays import Floats, Mask

_INKS = np.array(  # the light that each lets through: black, blue, green, red, teal, orange, violet
    [[25, 25, 30], [30, 60, 170], [30, 140, 80], [215, 35, 45], [30, 150, 165], [235, 150, 40], [80, 30, 150]],
    np.float32,
)


def smooth_noise(size: int, bumps: int, rng: Generator) -> Floats:
    """A random field of about unit spread, with about `bumps` hills across."""
    coarse = rng.standard_normal((bumps, bumps), np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def _band(size: int, width_px: float, softness_px: float, rng: Generator) -> Floats:
    """The opacity, 0..1, of a wavy band across the image."""
    angle = rng.uniform(0, np.pi)
    x, y = (np.arange(size, dtype=np.float32) - np.float32(rng.uniform(0, size)) for _ in range(2))
    across = x[None] * np.float32(np.cos(angle)) + y[:, None] * np.float32(np.sin(angle))
    across += 10 * smooth_noise(size, 3, rng) + smooth_noise(size, 20, rng)
    return np.clip((width_px / 2 - np.abs(across)) / softness_px + 0.5, 0, 1)[..., None]


def blur(density: Floats, solid: Mask, rng: Generator) -> tuple[Floats, Mask]:
    """Defocus. It shows only on solid tissue."""
    opacity = _band(len(density), rng.uniform(120, 500), 20, rng)
    soft = cv2.GaussianBlur(density, (0, 0), np.exp(rng.uniform(np.log(2), np.log(9))))
    return density + opacity * (soft - density), (opacity[..., 0] > 0.5) & solid


def pen(density: Floats, solid: Mask, rng: Generator) -> tuple[Floats, Mask]:
    """Marker ink. It lies on the coverslip, so it is out of focus."""
    size = len(density)
    opacity = _band(size, rng.uniform(40, 500), rng.uniform(2, 25), rng)
    ink = -np.log(np.clip(rng.choice(_INKS) + rng.normal(0, 15, 3), 8, 250) / 255).astype(np.float32)
    thickness = rng.uniform(0.45, 1.7) * np.exp(0.2 * smooth_noise(size, int(rng.integers(3, 24)), rng))
    return density + opacity * thickness[..., None] * ink, opacity[..., 0] > 0.5


def fold(density: Floats, solid: Mask, rng: Generator) -> tuple[Floats, Mask]:
    """One or two more layers of the tissue beside it, more or less out of focus."""
    size = len(density)
    opacity = _band(size, np.exp(rng.uniform(np.log(28), np.log(220))), 3, rng)

    def layer() -> Floats:
        move = cv2.getRotationMatrix2D((size / 2, size / 2), rng.uniform(-8, 8), 1)
        move[:, 2] += rng.uniform(8, 30, 2) * rng.choice([-1, 1], 2)
        return cv2.warpAffine(density, move, (size, size), borderMode=cv2.BORDER_REFLECT)

    layers = layer() + layer() if rng.random() < 0.6 else 1.3 * layer()
    layers = cv2.GaussianBlur(layers, (0, 0), rng.uniform(0.3, 2.2)) * rng.uniform(0.8, 1.3)
    return density + opacity * layers, (opacity[..., 0] > 0.5) & solid


def edge(density: Floats, solid: Mask, rng: Generator) -> tuple[Floats, Mask]:
    """The grey rim of a bubble or coverslip, or a fibre of dirt."""
    size = len(density)
    opacity = _band(size, rng.uniform(18, 70), rng.uniform(2, 12), rng)
    grey = rng.uniform(0.5, 2.5) * np.exp(0.4 * smooth_noise(size, int(rng.integers(4, 40)), rng))
    return density + opacity * grey[..., None], opacity[..., 0] > 0.5


def dirt(density: Floats, solid: Mask, rng: Generator) -> tuple[Floats, Mask]:
    """Grey or brown flakes."""
    size = len(density)
    field = smooth_noise(size, int(rng.integers(4, 9)), rng) + 0.3 * smooth_noise(size, 30, rng)
    opacity = np.clip((field - np.quantile(field, rng.uniform(0.8, 0.95))) * rng.uniform(3, 12) + 0.5, 0, 1)
    tint = rng.uniform(0.5, 2.5) * (1 + rng.uniform(0, 0.3) * np.array([-1, 0, 1], np.float32))
    return density + (opacity * np.exp(0.4 * smooth_noise(size, 40, rng)))[..., None] * tint, opacity > 0.5


Drawing = Callable[[Floats, Mask, Generator], tuple[Floats, Mask]]
ARTIFACTS: dict[str, list[Drawing]] = {"blur": [blur], "pen": [pen], "fold": [fold], "other": [edge, dirt]}
