"""The class map as pictures: an overlay for people and a mask for programs."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from histoscout.analysis.class_map import NOTHING, ClassMap, Grid, LabelMap
from histoscout.arrays import Ints, Pixels
from histoscout.classes import ARTIFACT, LABEL_CLASSES, Color
from histoscout.slides.geometry import Box

_SIDE_RANGE_PX = (800, 1600)
_PREVIEW_PX = 224
_OPACITY = 0.62
_LEGEND_PX = 250
_LINE_PX = 28


def to_png(image: Pixels) -> bytes:
    return cv2.imencode(".png", image if image.ndim == 2 else image[..., ::-1])[1].tobytes()


def pictured_grid(class_map: LabelMap) -> Grid:
    """The part of the map that pictures show: the box around its region."""
    grid = class_map.grid
    corners = grid.from_slide(np.reshape(class_map.region.bounds, (2, 2)))
    return Grid(Box.around(*corners.ravel()).moved(grid.box.x, grid.box.y) & grid.box, grid.step_px)


def usable_mask_png(class_map: ClassMap) -> bytes:
    """White on all tissue that is not an artifact."""
    labels = class_map.labels
    usable = class_map.inside & (labels != NOTHING) & (labels != LABEL_CLASSES.index(ARTIFACT))
    return to_png(usable[pictured_grid(class_map).box.within(class_map.grid.box).slices].astype(np.uint8) * 255)


def preview_jpeg(class_map: LabelMap) -> bytes:
    """Two squares side by side: the slide, and the overlay."""
    canvas = np.full((_PREVIEW_PX, 2 * _PREVIEW_PX, 3), 255, np.uint8)
    *halves, _ = _pictures(class_map, (_PREVIEW_PX, _PREVIEW_PX))
    for n, half in enumerate(halves):
        height, width = half.shape[:2]
        canvas[Box(n * _PREVIEW_PX + (_PREVIEW_PX - width) // 2, (_PREVIEW_PX - height) // 2, width, height).slices] = (
            half
        )
    return cv2.imencode(".jpg", canvas[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()


def _pictures(class_map: LabelMap, side_range_px: tuple[int, int]) -> tuple[Pixels, Pixels, float]:
    """The slide, the slide with its classes, and their pixels per pixel of the map."""
    shown = pictured_grid(class_map).box.within(class_map.grid.box)
    longest = max(shown.width, shown.height)
    zoom = np.clip(longest, *side_range_px) / longest
    size = max(1, round(shown.width * zoom)), max(1, round(shown.height * zoom))
    method = cv2.INTER_AREA if zoom < 0.5 else cv2.INTER_LINEAR
    picture = cv2.resize(class_map.picture[shown.slices], size, interpolation=method)
    labels: Ints = np.where(class_map.inside, class_map.labels, np.uint8(class_map.nothing))[shown.slices]
    labels = cv2.resize(labels, size, interpolation=cv2.INTER_NEAREST_EXACT)

    # Tissue under a colour turns grey, so that pink and violet do not shift the legend's hues.
    grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    palette = np.zeros((256, 1, 3), np.uint8)
    palette[: class_map.nothing, 0] = list(class_map.colors.values())
    tinted = cv2.addWeighted(cv2.applyColorMap(labels, palette), _OPACITY, grey, 1 - _OPACITY, 0)
    return picture, cv2.copyTo(picture, (labels == class_map.nothing).view(np.uint8), tinted), zoom


def overlay_png(class_map: LabelMap, areas_mm2: dict[str, float], mpp_x: float) -> bytes:
    _, picture, zoom = _pictures(class_map, _SIDE_RANGE_PX)
    size = picture.shape[1::-1]
    legend = _legend(areas_mm2, class_map.colors, mm_per_px=class_map.grid.step_px[0] * mpp_x / 1000 / zoom)
    canvas = np.full((max(len(picture), len(legend)), size[0] + _LEGEND_PX, 3), 255, np.uint8)
    canvas[: size[1], : size[0]] = picture
    canvas[: len(legend), size[0] :] = legend
    return to_png(canvas)


def _legend(areas_mm2: dict[str, float], colors: dict[str, Color], mm_per_px: float) -> Pixels:
    image = Image.new("RGB", (_LEGEND_PX, _LINE_PX * (len(areas_mm2) + 3)), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(17)
    total = sum(areas_mm2.values()) or 1
    for line, (name, area) in enumerate(areas_mm2.items(), 1):
        y = line * _LINE_PX
        draw.rectangle((16, y - 10, 36, y + 10), colors[name])
        draw.text((46, y), name, "black", font, "lm")
        draw.text((_LEGEND_PX - 16, y), f"{area / total:.1%}", "black", font, "rm")
    lengths = [digit * 10.0**power for power in range(-6, 3) for digit in (1, 2, 5)]
    length_mm = max(length for length in lengths if length / mm_per_px <= _LEGEND_PX - 32)
    y = image.height - _LINE_PX // 2
    draw.text((16, y - 8), f"{length_mm:g} mm", "black", font, "lb")
    draw.rectangle((16, y, 15 + max(1, round(length_mm / mm_per_px)), y + 5), "black")
    return np.asarray(image)
