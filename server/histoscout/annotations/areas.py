"""What a slide's regions add up to, and which of its artifacts lie on tissue."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from histoscout.annotations.polygons import Region
from histoscout.arrays import Ints, Mask
from histoscout.classes import ARTIFACT, RESULT_KINDS, TISSUE_CLASSES
from histoscout.slides.info import SlideInfo

_STEP_UM = 32
_THINNEST_STEPS = 4  # anything thinner is dust, or the rim of a pen stroke
_WIDEST_GAP_STEPS = 32  # an artifact with tissue this close on both sides covers tissue


@dataclass(frozen=True)
class Areas:
    """In mm²."""

    classes: dict[str, float]
    artifacts: dict[str, float]
    artifacts_on_tissue: dict[str, float]

    @staticmethod
    def of(regions: Sequence[Region], slide: SlideInfo) -> "Areas":
        sizes = shapely.area([region.polygon for region in regions]) * slide.mpp_x * slide.mpp_y / 1e6
        labels = np.array([region.label for region in regions], str)
        kinds = np.array([region.kind or "other" if region.label == ARTIFACT else "" for region in regions], str)
        covering = np.ones(len(regions))
        if (anywhere := np.array([not region.is_on_section for region in regions], bool)).any():
            painted = paint(regions, slide, _STEP_UM)
            on, total = (
                np.bincount(p, minlength=len(regions) + 1) for p in (painted[section(regions, slide)], painted.ravel())
            )
            covering[anywhere] = (on / np.maximum(total, 1))[1:][anywhere]
        return Areas(
            {name: round(float(sizes[labels == name].sum()), 4) for name in TISSUE_CLASSES},
            {kind: round(float(sizes[kinds == kind].sum()), 4) for kind in RESULT_KINDS},
            {kind: round(float((sizes * covering)[kinds == kind].sum()), 4) for kind in RESULT_KINDS},
        )

    @property
    def usable(self) -> float:
        return round(sum(self.classes.values()) - self.classes[ARTIFACT], 4)


def paint(regions: Sequence[Region], slide: SlideInfo, step_um: float) -> Ints:
    """The slide in squares of that size, each with 1 + the index of its region, or 0. Artifacts win shared edges."""
    step_px = step_um / np.array([slide.mpp_x, slide.mpp_y])
    painted = np.zeros(np.ceil([slide.height_px, slide.width_px] / step_px[::-1]).astype(int), np.int32)
    if regions:
        _, xy, (ring_starts, first_rings) = shapely.to_ragged_array([region.polygon for region in regions])
        rings = np.split(np.round((xy / step_px - 0.5) * 16).astype(np.int32), ring_starts[1:-1])
        for n in sorted(range(len(regions)), key=lambda n: regions[n].label == ARTIFACT):
            cv2.fillPoly(painted, rings[first_rings[n] : first_rings[n + 1]], n + 1, shift=4)
    return painted


def section(regions: Sequence[Region], slide: SlideInfo) -> Mask:
    """Where the section lies, also under ink, in squares of 32 µm."""
    seen = [region for region in regions if region.is_on_section]
    tissue, reach = paint(seen, slide, _STEP_UM) > 0, _WIDEST_GAP_STEPS // 2
    solid = cv2.morphologyEx(tissue.view(np.uint8), cv2.MORPH_OPEN, np.ones((_THINNEST_STEPS,) * 2, np.uint8))
    near = cv2.distanceTransform(1 - np.pad(solid, reach + 1), cv2.DIST_L2, 5) <= reach
    closed = cv2.distanceTransform(near.view(np.uint8), cv2.DIST_L2, 5) > reach - 1
    outside = cv2.connectedComponents((~closed).view(np.uint8), connectivity=4)[1]
    return tissue | (outside != outside[0, 0])[reach + 1 : -reach - 1, reach + 1 : -reach - 1]
