"""The class map at HistoROI's stride: one row of probabilities for each 128 µm of tissue."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from histoscout.analysis.class_map import NOTHING, ClassMap
from histoscout.analysis.map_slide import PATCH_STEP_PX
from histoscout.arrays import Floats, Ints
from histoscout.classes import LABEL_CLASSES
from histoscout.slides.tissue_mask import STEP_PX

_LEAST_TISSUE = 0.5


@dataclass(frozen=True)
class Patches:
    centres: Floats
    """(N, x and y) in the slide's full-resolution pixels."""
    edges: Floats
    """(N, left, top, right and bottom)."""
    probabilities: Floats
    """(N, LABEL_CLASSES). A dense model's are means over the patch, so a mixed patch shows all its classes."""

    @property
    def labels(self) -> Ints:
        """The likeliest class other than glass."""
        return np.asarray(self.probabilities[:, :NOTHING].argmax(1))


def pool_patches(class_map: ClassMap) -> Patches:
    grid, per_patch = class_map.grid, PATCH_STEP_PX // STEP_PX
    size = grid.box.width // per_patch, grid.box.height // per_patch

    def pooled(values: Floats) -> Floats:
        return cv2.resize(values.astype(np.float32), size, interpolation=cv2.INTER_AREA)

    rows, columns = np.nonzero(pooled(class_map.labels != NOTHING) >= _LEAST_TISSUE)
    first, centres, last = (grid.to_slide((np.column_stack([columns, rows]) + at) * per_patch) for at in (0, 0.5, 1))
    inside = shapely.contains_xy(class_map.region, *centres.T)
    by_class = [pooled(plane)[rows, columns] for plane in np.moveaxis(class_map.probabilities, -1, 0)]
    return Patches(centres[inside], np.hstack([first, last])[inside], np.column_stack(by_class)[inside])


def patches_csv(patches: Patches) -> bytes:
    line = "{},{},{}" + ",{:.5f}" * len(LABEL_CLASSES) + "\n"
    rows = zip(patches.centres.tolist(), patches.labels.tolist(), patches.probabilities.tolist(), strict=True)
    lines = [line.format(*xy, LABEL_CLASSES[label], *row) for xy, label, row in rows]
    return "".join([",".join(["x", "y", "class", *LABEL_CLASSES]), "\n", *lines]).encode()
