"""Trace a tissue map with its artifacts divided by kind."""

from dataclasses import replace

import cv2
import numpy as np

from histoscout.analysis.class_map import NOTHING, ClassMap, fill_from_nearest, small_regions
from histoscout.annotations.polygons import Region, trace_regions
from histoscout.classes import ARTIFACT, ARTIFACT_KINDS, COLORS, LABEL_CLASSES

_SMOOTHING_CELLS = 2.5
_SMALLEST_PX = 40


def trace_tissue(class_map: ClassMap) -> list[Region]:
    artifact = LABEL_CLASSES.index(ARTIFACT)
    spoiled = class_map.labels == artifact
    if class_map.kinds is None or not spoiled.any():
        return trace_regions(class_map)
    votes = cv2.GaussianBlur(class_map.kinds * class_map.probabilities[..., [artifact]], (0, 0), _SMOOTHING_CELLS)
    kinds = cv2.resize(votes.argmax(2).astype(np.uint8), spoiled.shape[::-1], interpolation=cv2.INTER_NEAREST)
    # A sliver of one kind joins the artifact that it is part of.
    slivers = np.logical_or.reduce([small_regions(spoiled & (kinds == n), _SMALLEST_PX) for n in range(votes.shape[2])])
    slivers &= ~small_regions(spoiled, _SMALLEST_PX * len(ARTIFACT_KINDS))
    kinds = np.where(slivers, fill_from_nearest(kinds.copy(), slivers | ~spoiled), kinds)
    colors = class_map.colors | dict.fromkeys(ARTIFACT_KINDS, COLORS[ARTIFACT])
    labels = np.where(spoiled, NOTHING + kinds, np.where(class_map.labels == NOTHING, len(colors), class_map.labels))
    regions = trace_regions(replace(class_map, colors=colors, labels=labels.astype(np.uint8)))
    return [replace(r, label=ARTIFACT, kind=r.label) if r.label in ARTIFACT_KINDS else r for r in regions]
