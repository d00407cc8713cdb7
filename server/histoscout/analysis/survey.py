"""A first look at a slide: where the region that was asked for lies, and where its tissue is."""

import cv2
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.analysis.class_map import Grid, Survey
from histoscout.arrays import Mask
from histoscout.errors import InvalidInput, NotBrightfield
from histoscout.progress import Progress
from histoscout.slides.geometry import GRID_PX, Box
from histoscout.slides.slide import Slide
from histoscout.slides.tissue_mask import STEP_PX, read_overview
from histoscout.slides.view import View

_CONTEXT = 6  # map pixels scanned beyond a region, so that smoothing sees what it sees in the whole slide


def survey(slide: Slide, view: View, region: BaseGeometry | None, unit_px: int, progress: Progress) -> Survey:
    """The grid is cut at multiples of `unit_px` of the view. `region` is in the slide's full-resolution pixels."""
    region = _on_slide(slide, region)
    grid = _grid_around(region, view, unit_px // STEP_PX)
    overview = read_overview(view, grid.box, progress)
    if overview.is_dark_field and read_overview(view, view.box.over(STEP_PX), progress).is_dark_field:
        raise NotBrightfield(
            f"{slide.name} has a dark background, like a fluorescence image. HistoScout reads brightfield H&E only."
        )

    inside = rasterize(region, grid)
    near = cv2.dilate(inside.view(np.uint8), np.ones((2 * _CONTEXT + 1,) * 2, np.uint8)) > 0
    return Survey(region, grid, inside, overview.pixels, overview.tissue & near)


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


def _grid_around(region: BaseGeometry, view: View, unit: int) -> Grid:
    step_x, step_y = (downsample * STEP_PX for downsample in view.downsample)
    left, top, right, bottom = region.bounds
    box = Box.around(left / step_x, top / step_y, right / step_x, bottom / step_y).grown(_CONTEXT)
    return Grid((box & view.box.over(STEP_PX)).over(unit).times(unit), (step_x, step_y))


def rasterize(region: BaseGeometry, grid: Grid) -> Mask:
    mask = np.zeros((grid.box.height, grid.box.width), np.uint8)
    for polygon in shapely.get_parts(region):
        rings = [grid.from_slide(shapely.get_coordinates(ring)) - 0.5 for ring in shapely.get_rings(polygon)]
        cv2.fillPoly(mask, [np.round(ring * 16).astype(np.int32) for ring in rings], 1, shift=4)
    return mask.view(bool)


def unreadable_mask(slide: Slide, grid: Grid) -> Mask:
    mask = np.zeros((grid.box.height, grid.box.width), bool)
    for box in slide.unreadable():
        corners = grid.from_slide(np.reshape(box.edges, (2, 2))).round(2)
        mask[(Box.around(*corners.ravel()) & grid.box.within(grid.box)).slices] = True
    return mask
