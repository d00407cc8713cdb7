"""From a slide to its class map: find tissue, scan it, and clean up."""

import math

import numpy as np
from shapely.geometry.base import BaseGeometry

from histoscout.analysis.blocks import any_in_squares
from histoscout.analysis.class_map import ClassMap, in_label_order, label_pixels
from histoscout.analysis.novelty import Novelty
from histoscout.analysis.scan import BLOCK_PX, scan
from histoscout.analysis.survey import survey, unreadable_mask
from histoscout.arrays import Floats
from histoscout.classes import ARTIFACT, ARTIFACT_KINDS, LABEL_CLASSES, TISSUE_COLORS
from histoscout.models.card import Card
from histoscout.models.predictor import Predictor
from histoscout.progress import Progress, no_progress
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide
from histoscout.slides.tissue_mask import STEP_PX
from histoscout.slides.view import View

PATCH_STEP_PX = 128
"""HistoROI's stride. Maps are cut at multiples of it, so that patches lie alike in every region."""

SCALE_TOLERANCE = 0.1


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
    with slide.forgiving():
        seen = survey(slide, view, region, math.lcm(card.scan.cell_px, PATCH_STEP_PX), progress)
    per_cell = card.scan.cell_px // STEP_PX
    wanted = any_in_squares(seen.tissue, per_cell)
    outputs = np.zeros((*wanted.shape, len(card.classes)), np.float32)
    novelty = Novelty.of_colors(predictor.reference, seen.picture, wanted) if predictor.reference else None

    kinds = np.zeros((*wanted.shape, len(ARTIFACT_KINDS)), np.float32) if predictor.kinds else None

    def take(block: Box, features: Floats) -> None:
        if predictor.kinds and kinds is not None:
            kinds[block.slices][wanted[block.slices]] = predictor.kinds.probabilities(features)
        outputs[block.slices][wanted[block.slices]] = predictor.head.probabilities(features)
        if novelty:
            novelty.add_features(block, wanted[block.slices], features)

    with slide.forgiving():
        scan(view, predictor.trunk, card.scan, seen.grid.box.over(per_cell), wanted, take, progress, block_px)
    probabilities = in_label_order(outputs, card.classes, wanted)
    labels, confidence = label_pixels(probabilities, wanted, seen.tissue)
    unreadable = unreadable_mask(slide, seen.grid)
    labels[unreadable] = LABEL_CLASSES.index(ARTIFACT)
    return ClassMap(
        **vars(seen),
        colors=TISSUE_COLORS,
        labels=labels,
        confidence=confidence,
        probabilities=probabilities,
        novelty=novelty,
        kinds=kinds,
        unreadable=unreadable,
    )
