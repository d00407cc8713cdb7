"""Trace a tissue map with its artifacts divided by kind."""

from dataclasses import replace

import cv2
import numpy as np

from histoscout.analysis.class_map import NOTHING, ClassMap, fill_from_nearest, small_regions
from histoscout.annotations.polygons import Region, trace_regions
from histoscout.arrays import Ints, Mask
from histoscout.classes import ARTIFACT, ARTIFACT_KINDS, COLORS, LABEL_CLASSES, RESULT_KINDS, UNREADABLE

_ARTIFACT = LABEL_CLASSES.index(ARTIFACT)
_SMOOTHING_CELLS = 2.5
_SMALLEST_PX = 40


def trace_tissue(class_map: ClassMap) -> list[Region]:
    spoiled = class_map.labels == _ARTIFACT
    if not spoiled.any():
        return trace_regions(class_map)
    kinds = np.where(class_map.unreadable, np.uint8(RESULT_KINDS.index(UNREADABLE)), _kinds(class_map, spoiled))
    colors = class_map.colors | dict.fromkeys(RESULT_KINDS, COLORS[ARTIFACT])
    labels = np.where(class_map.labels == NOTHING, np.uint8(len(colors)), class_map.labels)
    regions = trace_regions(replace(class_map, colors=colors, labels=np.where(spoiled, NOTHING + kinds, labels)))
    return [replace(r, label=ARTIFACT, kind=r.label) if r.label in RESULT_KINDS else r for r in regions]


def _kinds(class_map: ClassMap, spoiled: Mask) -> Ints:
    """Indices into ARTIFACT_KINDS."""
    if class_map.kinds is None:
        return np.full(spoiled.shape, ARTIFACT_KINDS.index("other"), np.uint8)
    votes = cv2.GaussianBlur(class_map.kinds * class_map.probabilities[..., [_ARTIFACT]], (0, 0), _SMOOTHING_CELLS)
    kinds = cv2.resize(votes.argmax(2).astype(np.uint8), spoiled.shape[::-1], interpolation=cv2.INTER_NEAREST)
    # A sliver of one kind joins the artifact that it is part of.
    slivers = np.logical_or.reduce([small_regions(spoiled & (kinds == n), _SMALLEST_PX) for n in range(votes.shape[2])])
    slivers &= ~small_regions(spoiled, _SMALLEST_PX * len(ARTIFACT_KINDS))
    return np.where(slivers, fill_from_nearest(kinds.copy(), slivers | ~spoiled), kinds)
