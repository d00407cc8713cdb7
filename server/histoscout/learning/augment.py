"""Make an image look as if another lab had stained and scanned it."""

import cv2
import numpy as np
from numpy.random import Generator

from histoscout.arrays import Floats, Pixels

# The optical densities of haematoxylin and eosin (Ruifrok and Johnston, 2001), and what neither explains.
_HAEMATOXYLIN, _EOSIN = np.array([0.65, 0.70, 0.29]), np.array([0.07, 0.99, 0.11])
_STAINS = np.array([_HAEMATOXYLIN, _EOSIN, np.cross(_HAEMATOXYLIN, _EOSIN)]).T
_DENSITY = -np.log(np.clip(np.arange(256, dtype=np.float32), 2, 243) / 243)  # scanned glass is about 243


def to_density(image: Pixels) -> Floats:
    """Return optical density, in which stains, ink and layers of tissue add up. Glass is zero."""
    return cv2.LUT(image, _DENSITY)


def to_pixels(density: Floats) -> Pixels:
    return cv2.convertScaleAbs(cv2.exp(-density), alpha=243)


def restain(density: Floats, rng: Generator, strength: float = 1.0) -> Floats:
    """Change the amount and hue of each stain."""
    amounts = np.exp(strength * rng.normal(0, [0.25, 0.35, 0.3]))
    hues = _STAINS + strength * rng.normal(0, 0.07, (3, 3))
    return np.maximum(cv2.transform(density, hues * amounts @ np.linalg.inv(_STAINS)), 0)


def fade(density: Floats, rng: Generator) -> Floats:
    """Go from 1.6 times as dense as the source to under half, and from its reds to pinks and violets."""
    strength = np.exp(rng.uniform(np.log(0.4), np.log(1.6)))
    channels = np.array([rng.uniform(0.85, 1.25), 1, rng.uniform(0.6, 1.15)])
    return cv2.transform(cv2.pow(density, rng.uniform(0.75, 1.25)), np.diag(strength * channels))


def rescan(density: Floats, rng: Generator) -> Pixels:
    """Photograph the densities with a random scanner: its light, optics, noise and compression."""
    light = (rng.uniform(236, 255) if rng.random() < 0.75 else rng.uniform(190, 236)) + rng.normal(0, 4, 3)
    image: Floats = cv2.transform(cv2.exp(-density), np.diag(light))
    soft = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.5, 1.0))
    sharpen = rng.uniform(-1, 0.8)
    image = cv2.addWeighted(image, 1 + sharpen, soft, -sharpen, 0)
    image = image + rng.standard_normal((*image.shape[:2], 1), np.float32) * np.float32(rng.uniform(0, 2.5))
    pixels = np.clip(image, 0, 255).astype(np.uint8)
    _, jpeg = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 98))])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB))


def tint(image: Pixels, rng: Generator) -> Pixels:
    """A small change of contrast and colour."""
    powers, light = np.exp(rng.normal(0, 0.12) + rng.normal(0, 0.05, 3)), 255 * np.exp(rng.normal(0, 0.015, 3))
    return cv2.LUT(image, (light * np.linspace(0, 1, 256)[:, None, None] ** powers).clip(0, 255).astype(np.uint8))


def vary_alike(images: list[Pixels], rng: Generator) -> list[Pixels]:
    """Give pictures of one place, at several scales, the same new stain and scanner."""
    seed, strength, contrast = rng.integers(1 << 32), np.exp(rng.uniform(-0.6, 0.6)), rng.uniform(0.8, 1.2)

    def vary(image: Pixels, same: Generator) -> Pixels:
        return rescan(np.float32(strength) * cv2.pow(restain(to_density(image), same), contrast), same)

    return [vary(image, np.random.default_rng(seed)) for image in images]
