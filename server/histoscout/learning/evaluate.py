"""Score a model against labelled tiles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from histoscout.analysis.scan import classify_patches
from histoscout.arrays import Ints
from histoscout.classes import LABEL_CLASSES
from histoscout.learning.tiles import Tile
from histoscout.models.predictor import Predictor


@dataclass(frozen=True)
class Confusion:
    counts: Ints
    """Rows are labels and columns predictions, both in the order of LABEL_CLASSES."""

    @property
    def accuracy(self) -> float:
        return float(self.counts.trace() / self.counts.sum())

    @property
    def recalls(self) -> dict[str, float]:
        """For the classes that have labels."""
        rows = enumerate(zip(LABEL_CLASSES, self.counts, strict=True))
        return {name: float(row[n] / row.sum()) for n, (name, row) in rows if row.any()}


def evaluate_tiles(predictor: Predictor, tiles: Sequence[Tile]) -> Confusion:
    classes = predictor.model.card.classes
    counts = np.zeros((len(LABEL_CLASSES),) * 2, int)
    predictions = classify_patches(predictor, [tile.pixels for tile in tiles])
    for tile, predicted in zip(tiles, predictions, strict=True):
        counts[LABEL_CLASSES.index(tile.label), LABEL_CLASSES.index(classes[predicted.argmax()])] += 1
    return Confusion(counts)
