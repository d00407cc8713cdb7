"""From a slide to its class map: find tissue, scan it, and clean up."""

import math

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.analysis.blocks import any_in_squares
from histoscout.analysis.class_map import ClassMap, Grid, in_label_order, label_pixels
from histoscout.analysis.novelty import Novelty
from histoscout.analysis.scan import BLOCK_PX, scan
from histoscout.arrays import Floats, Mask
from histoscout.errors import InvalidInput, NotBrightfield
from histoscout.models.card import Card
from histoscout.models.predictor import Predictor
from histoscout.progress import Progress, no_progress
from histoscout.slides.geometry import GRID_PX, Box
from histoscout.slides.slide import Slide
from histoscout.slides.tissue_mask import STEP_PX, read_overview
from histoscout.slides.view import View

PATCH_STEP_PX = 128
"""HistoROI's stride. Maps are cut at multiples of it, so that patches lie alike in every region."""

SCALE_TOLERANCE = 0.1
_CONTEXT = 6  # map pixels scanned beyond a region, so that smoothing sees what it sees in the whole slide


def model_view(slide: Slide, card: Card) -> View:
    return slide.view(card.mpp, SCALE_TOLERANCE)


def map_slide(
    slide: Slide,
    predictor: Predictor,
    region: BaseGeometry | None = None,
    progress: Progress = no_progress,
    block_px: int = BLOCK_PX,
) -> ClassMap:
    """`region` is an area in the slide's full-resolution pixels."""
    card = predictor.model.card
    view = model_view(slide, card)
    region = _on_slide(slide, region)
    grid = _grid_around(region, view, card)
    overview = read_overview(view, grid.box, progress)
    if overview.is_dark_field and read_overview(view, view.box.over(STEP_PX), progress).is_dark_field:
        raise NotBrightfield(
            f"{slide.name} has a dark background, like a fluorescence image. HistoScout reads brightfield H&E only."
        )

    inside = _rasterize(region, grid)
    near = cv2.dilate(inside.view(np.uint8), np.ones((2 * _CONTEXT + 1,) * 2, np.uint8)) > 0
    tissue = overview.tissue & near
    per_cell = card.scan.cell_px // STEP_PX
    wanted = any_in_squares(tissue, per_cell)
    outputs = np.zeros((*wanted.shape, len(card.classes)), np.float32)
    novelty = Novelty.of_colors(predictor.reference, overview.pixels, wanted) if predictor.reference else None

    def take(block: Box, features: Floats) -> None:
        outputs[block.slices][wanted[block.slices]] = predictor.head.probabilities(features)
        if novelty:
            novelty.add_features(block, wanted[block.slices], features)

    scan(view, predictor.trunk, card.scan, grid.box.over(per_cell), wanted, take, progress, block_px)
    probabilities = in_label_order(outputs, card.classes, wanted)
    labels, confidence = label_pixels(probabilities, wanted, tissue)
    return ClassMap(region, grid, labels, confidence, inside, overview.pixels, probabilities, novelty)


def _on_slide(slide: Slide, region: BaseGeometry | None) -> BaseGeometry:
    whole = shapely.box(*slide.box.edges)
    if region is None:
        return whole
    if not np.isfinite(shapely.get_coordinates(region)).all():
        raise InvalidInput("The region has coordinates that are not numbers. Give it in pixels.")
    repaired = shapely.make_valid(region, method="structure", keep_collapsed=False)
    parts = [part for part in shapely.get_parts(repaired & whole) if part.area]
    region = shapely.union_all(parts, grid_size=GRID_PX)
    if not region.area:
        raise InvalidInput(
            f"The region covers none of {slide.name}, which is {slide.box.width} x {slide.box.height} pixels. "
            "Give an area in full-resolution pixels."
        )
    return region


def _grid_around(region: BaseGeometry, view: View, card: Card) -> Grid:
    step_x, step_y = (downsample * STEP_PX for downsample in view.downsample)
    left, top, right, bottom = region.bounds
    box = Box.around(left / step_x, top / step_y, right / step_x, bottom / step_y).grown(_CONTEXT)
    unit = math.lcm(card.scan.cell_px, PATCH_STEP_PX) // STEP_PX
    return Grid((box & view.box.over(STEP_PX)).over(unit).times(unit), (step_x, step_y))


def _rasterize(region: BaseGeometry, grid: Grid) -> Mask:
    mask = np.zeros((grid.box.height, grid.box.width), np.uint8)
    for polygon in shapely.get_parts(region):
        rings = [grid.from_slide(shapely.get_coordinates(ring)) - 0.5 for ring in shapely.get_rings(polygon)]
        cv2.fillPoly(mask, [np.round(ring * 16).astype(np.int32) for ring in rings], 1, shift=4)
    return mask.view(bool)
