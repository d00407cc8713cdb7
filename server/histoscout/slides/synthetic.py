"""A drawing that resembles an H&E section of bowel at 1 µm/px. It is for the demo; no model learns from it."""

from pathlib import Path

import cv2
import numpy as np
import tifffile
from numpy.random import Generator

from histoscout.arrays import Floats, Mask, Pixels

_HEIGHT, _WIDTH = 2000, 3000
_ABSORPTION = np.array([[0.65, 0.80, 0.35], [0.10, 0.80, 0.30]], np.float32)  # haematoxylin, eosin


def draw_slide(seed: int = 0) -> Pixels:
    """From the top: glands with a lymphoid follicle, then muscle, then fat. A pen stroke crosses the right."""
    rng = np.random.default_rng(seed)
    y, x = np.indices((_HEIGHT, _WIDTH), np.float32)
    section = ((x - 1500) / 1350) ** 4 + ((y - 1000) / 820) ** 4 + 0.07 * _noise(rng, 200, 200) < 1
    depth = y + 50 * _noise(rng, 500, 900)
    follicle = np.hypot(x - 1000, 1.2 * (y - 800)) + 12 * _noise(rng, 80, 80) < 270
    layers = [(section, _muscle), (depth < 800, _glands), (depth > 1300, _fat), (follicle, _lymphocytes)]
    stains = np.zeros((_HEIGHT, _WIDTH, 2), np.float32)
    for where, draw in layers:
        cv2.copyTo(draw(where & section, rng), (where & section).view(np.uint8), stains)
    density = cv2.GaussianBlur(stains, (0, 0), 0.6) * (1 + 0.14 * _noise(rng, 2, 2))[..., None] @ _ABSORPTION
    stroke = np.zeros((_HEIGHT, _WIDTH), np.uint8)
    cv2.ellipse(stroke, (2000, 1000), (650, 800), 0, -65, 20, 255, 130)
    density += cv2.blur(stroke, (15, 15))[..., None] * np.array([1.8, 0.5, 0.9], np.float32) / 255
    return np.asarray(243 * np.exp(-density), np.uint8)


def write_svs(path: Path, pixels: Pixels, mpp: float) -> None:
    """Save pixels in Aperio's layout, with one reduced level."""
    description = f"Aperio format\r\nA synthetic image drawn by HistoScout|MPP = {mpp}"
    with tifffile.TiffWriter(path) as tiff:
        for level in (pixels, cv2.resize(pixels, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)):
            tiff.write(level, tile=(256, 256), compression="jpeg", description=description, metadata=None)


def _noise(rng: Generator, across_px: int, down_px: int) -> Floats:
    coarse = rng.standard_normal((_HEIGHT // down_px + 1, _WIDTH // across_px + 1), np.float32)
    return cv2.resize(coarse, (_WIDTH, _HEIGHT), interpolation=cv2.INTER_CUBIC)


def _spots(where: Mask, spacing_px: float, rng: Generator, jitter: float = 0.5) -> Floats:
    """Points (x, y) on a shaken grid."""
    grid = np.mgrid[0:_WIDTH:spacing_px, 0:_HEIGHT:spacing_px].reshape(2, -1).T
    points = np.clip(grid + rng.uniform(-jitter, jitter, grid.shape) * spacing_px, 0, (_WIDTH - 1, _HEIGHT - 1))
    return np.asarray(points[where[points[:, 1].astype(int), points[:, 0].astype(int)]])


def _oval(
    stains: Floats, centre: Floats, size: tuple[float, float], degrees: float, stain: tuple[float, float]
) -> None:
    cv2.ellipse(stains, (tuple(centre), size, degrees), stain, -1)


def _ground(haematoxylin: float, eosin: Floats) -> Floats:
    return np.dstack([np.full_like(eosin, haematoxylin), np.maximum(eosin, 0)])


def _muscle(where: Mask, rng: Generator) -> Floats:
    stains = _ground(0.08, 0.6 + 0.15 * _noise(rng, 40, 3) + 0.08 * _noise(rng, 120, 25))
    for spot in _spots(where, 26, rng):
        _oval(stains, spot, (rng.uniform(10, 22), 2), rng.normal(0, 7), (rng.uniform(0.7, 1.3), 0.6))
    return stains


def _lymphocytes(where: Mask, rng: Generator) -> Floats:
    stains = _ground(0.25, 0.35 + 0.25 * _noise(rng, 4, 4))
    for spot in _spots(where, 6.5, rng, 0.35):
        _oval(stains, spot, (4.5, 4), rng.uniform(0, 180), (rng.uniform(1.2, 2.3), 0.4))
    return stains


def _glands(where: Mask, rng: Generator) -> Floats:
    stains = _ground(0.12, 0.45 + 0.25 * _noise(rng, 5, 5))
    for spot in _spots(where, 13, rng):
        _oval(stains, spot, (6, 4), rng.uniform(0, 180), (rng.uniform(1, 1.9), 0.4))
    for centre in _spots(where, 92, rng, 0.08):
        radius = rng.uniform(38, 44)
        _oval(stains, centre, (2 * radius, 2 * radius), 0, (0.55, 0.45))
        for cell, degrees in enumerate(np.arange(0, 360, 10) + rng.normal(0, 2, 36)):
            outwards = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
            _oval(
                stains,
                centre + outwards * (radius - rng.uniform(5, 9)),
                (10, 4),
                degrees,
                (rng.uniform(1, 1.6), 0.4),
            )
            if cell % 4 == 0:
                _oval(stains, centre + outwards * rng.uniform(15, 21), (19, 10), degrees, (0.2, 0.1))
        _oval(stains, centre, (12, 9), rng.uniform(0, 180), (0.05, 0.05))
    return stains


def _fat(where: Mask, rng: Generator) -> Floats:
    stains, cells = np.zeros((_HEIGHT, _WIDTH, 2), np.float32), cv2.Subdiv2D((0, 0, _WIDTH, _HEIGHT))
    cells.insert([tuple(spot) for spot in _spots(np.ones_like(where), 70, rng, 0.35)])
    for wall in cells.getVoronoiFacetList([])[0]:
        cv2.polylines(stains, [np.array(wall, np.int32)], True, (rng.uniform(0.1, 0.3), rng.uniform(0.3, 0.7)), 2)
    return stains
