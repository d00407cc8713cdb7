"""From organs' scores on cells to a clean map, whose borders follow the tissue's edge."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from histoscout.analysis.class_map import LabelMap, Survey, fill_from_nearest, label_pixels, small_regions
from histoscout.analysis.survey import survey, unreadable_mask
from histoscout.arrays import Floats, Mask
from histoscout.models.card import Card, OrganRule
from histoscout.organs.names import OTHER, organ_colors
from histoscout.organs.scorer import Scorer
from histoscout.progress import Progress, no_progress
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide
from histoscout.slides.tissue_mask import STEP_PX

_PX_MM2 = (STEP_PX / 1000) ** 2
_DUST_MM2 = 0.03
_REACH, _REACH_RANGE_UM = 0.35, (90, 500)  # as a share of the side of an organ's minimum area
_LIKELY, _SURE = 0.7, 0.85
_SMALLEST_PIECE = 0.25  # of an organ's minimum area
_GAP_MM2 = 0.15


def map_organs(slide: Slide, scorer: Scorer, organs: Sequence[str], progress: Progress = no_progress) -> LabelMap:
    return score_and_map(slide, scorer, organs, progress)[0]


def survey_cells(slide: Slide, card: Card, progress: Progress = no_progress) -> tuple[Survey, Floats]:
    """Return the slide's survey, without dust, and the share of each of the model's cells that is tissue."""
    seen = survey(slide, slide.base_view(), None, card.cell_um, progress)
    seen.tissue[small_regions(seen.tissue, _DUST_MM2 / _PX_MM2)] = False
    return seen, cell_means(seen.tissue, card)


def cell_means(mask: Mask, card: Card) -> Floats:
    side = card.cell_um // STEP_PX
    return mask.reshape(len(mask) // side, side, -1, side).mean((1, 3), np.float32)


def score_and_map(slide: Slide, scorer: Scorer, organs: Sequence[str], progress: Progress) -> tuple[LabelMap, Floats]:
    """Return the map, and each cell's scores for the organs."""
    with slide.forgiving():
        seen, shares = survey_cells(slide, scorer.card, progress)
        scores = np.zeros((*shares.shape, len(organs)), np.float32)
        if organs and shares.any():
            scores[shares > 0] = scorer.scores(slide, shares > 0, organs, progress)
    organ_map = draw_map(seen, shares, scores, {name: scorer.card.organs[name] for name in organs}, scorer.card)
    organ_map.labels[unreadable_mask(slide, seen.grid)] = organ_map.nothing
    return organ_map, scores


def draw_map(seen: Survey, shares: Floats, scores: Floats, rules: Mapping[str, OrganRule], card: Card) -> LabelMap:
    """An organ claims the cells in which its score, near or wide, is high. Of those that do, the highest wins."""
    other = len(rules)
    channels = np.zeros((*shares.shape, other + 2), np.float32)
    claims = np.zeros_like(scores)
    for n, rule in enumerate(rules.values()):
        reach_um = np.clip(_REACH * 1000 * np.sqrt(rule.min_area_mm2), *_REACH_RANGE_UM)
        near, wide = (_smooth(scores[..., n], shares, um / card.cell_um) for um in (_REACH_RANGE_UM[0], reach_um))
        # The wide score carries an organ across its vessels and scars. The near one places its borders.
        regions = cv2.connectedComponents((near > _LIKELY).view(np.uint8), connectivity=4)[1]
        vouched = (regions > 0) & np.isin(regions, regions[(near > _SURE) | (wide > 0.5)])
        channels[..., n] = np.where(vouched, np.maximum(near, wide), wide)
        claims[..., n] = near
    rivals = np.where(channels[..., :other] > 0.5, claims, -1)
    channels[..., :other] *= (rivals == rivals.max(2, keepdims=True, initial=-1)) | (rivals < 0)
    channels[..., other] = 1 - channels.max(2)
    labels, confidence = label_pixels(channels, shares > 0, seen.tissue)
    for n, rule in enumerate(rules.values()):
        labels[small_regions(labels == n, _SMALLEST_PIECE * rule.min_area_mm2 / _PX_MM2)] = other
    # A small gap in an organ is one of its vessels or ducts.
    gaps = small_regions(labels == other, _GAP_MM2 / _PX_MM2) & ~small_regions(seen.tissue, _GAP_MM2 / _PX_MM2)
    labels = np.where(gaps, fill_from_nearest(labels.copy(), gaps | (labels > other)), labels)
    for n in range(other):  # smoothing would make a small organ seem unsure
        own = cv2.resize(scores[..., n], labels.shape[::-1], interpolation=cv2.INTER_NEAREST)
        np.copyto(confidence, np.maximum(own, confidence), where=labels == n)
    colors = organ_colors(card.classes)
    shown = {name: colors[name] for name in (*rules, OTHER)}
    return LabelMap(**vars(seen), colors=shown, labels=labels, confidence=confidence)


def _smooth(scores: Floats, shares: Floats, sigma_cells: float) -> Floats:
    """Within each piece of tissue. A cell at its edge has seen more glass than tissue, and counts for less."""
    count, pieces, boxes, _ = cv2.connectedComponentsWithStats((shares > 0).view(np.uint8), connectivity=4)
    smoothed = np.zeros_like(scores)
    for n in range(1, count):
        window = Box(*boxes[n, :4]).slices
        inside = pieces[window] == n
        weights = inside * shares[window] ** 2
        total, weight = (
            cv2.GaussianBlur(a, (0, 0), sigma_cells, borderType=cv2.BORDER_CONSTANT)
            for a in (scores[window] * weights, weights)
        )
        smoothed[window][inside] = total[inside] / weight[inside]
    return smoothed
