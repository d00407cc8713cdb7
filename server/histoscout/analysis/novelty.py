"""How unlike a model's training data each cell of a slide is."""

from dataclasses import dataclass

import cv2
import numpy as np

from histoscout.arrays import Floats, Ints, Mask, Pixels
from histoscout.models.reference import Reference, stain_colors
from histoscout.slides.geometry import Box


@dataclass(frozen=True)
class Novelty:
    reference: Reference
    distance: Floats
    """By texture or by colour, whichever is further. Above 1, a cell is unfamiliar."""
    nearest: Ints
    """Each cell's nearest prototype."""

    @staticmethod
    def of_colors(reference: Reference, picture: Pixels, wanted: Mask) -> "Novelty":
        cells = cv2.resize(picture, wanted.shape[::-1], interpolation=cv2.INTER_AREA)
        distance = np.zeros(wanted.shape, np.float32)
        distance[wanted] = reference.color_distance(stain_colors(cells[wanted]))
        return Novelty(reference, distance, np.zeros(wanted.shape, np.int16))

    def add_features(self, block: Box, wanted: Mask, features: Floats) -> None:
        self.nearest[block.slices][wanted], distance = self.reference.nearest(features)
        self.distance[block.slices][wanted] = np.maximum(self.distance[block.slices][wanted], distance)
