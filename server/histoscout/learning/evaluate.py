"""Score a model against labels."""

import io
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from histoscout.analysis.spots import centre_features, patch_features
from histoscout.arrays import Floats, Ints
from histoscout.classes import LABEL_CLASSES, says_the_same
from histoscout.learning.examples import MPP, Example
from histoscout.models.head import Head
from histoscout.models.predictor import Predictor
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress, no_progress


@dataclass(frozen=True)
class Confusion:
    counts: Ints
    """Rows are labels and columns predictions, both in the order of LABEL_CLASSES."""

    @staticmethod
    def of(examples: Iterable[Example], predicted: Iterable[str], model_classes: tuple[str, ...]) -> "Confusion":
        counts = np.zeros((len(LABEL_CLASSES),) * 2, int)
        for example, name in zip(examples, predicted, strict=True):
            right = name == example.also or says_the_same(example.label, name, model_classes)
            counts[LABEL_CLASSES.index(example.label), LABEL_CLASSES.index(example.label if right else name)] += 1
        return Confusion(counts)

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def accuracy(self) -> float:
        return float(self.counts.trace() / self.counts.sum())

    @property
    def supports(self) -> dict[str, int]:
        return {name: int(row.sum()) for name, row in zip(LABEL_CLASSES, self.counts, strict=True) if row.any()}

    @property
    def recalls(self) -> dict[str, float]:
        """For the classes that have labels."""
        right = dict(zip(LABEL_CLASSES, self.counts.diagonal(), strict=True))
        return {name: float(right[name] / count) for name, count in self.supports.items()}

    def plot_png(self, title: str) -> bytes:
        from matplotlib.figure import Figure

        labelled = self.counts.any(1)
        counts = self.counts[labelled]
        shares = counts / counts.sum(1, keepdims=True)
        figure = Figure((7, 2.2 + 0.6 * len(counts)), layout="constrained")
        axes = figure.subplots()
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for (row, column), count in np.ndenumerate(counts):
            axes.text(column, row, count, ha="center", va="center", color="w" if shares[row, column] > 0.5 else "k")
        axes.set_xticks(range(len(LABEL_CLASSES)), LABEL_CLASSES, rotation=30, ha="right")
        axes.set_yticks(range(len(counts)), list(self.supports))
        axes.set(xlabel="Prediction", ylabel="Label", title=f"{title}: accuracy {self.accuracy:.3f}")
        figure.savefig(picture := io.BytesIO(), dpi=120)
        return picture.getvalue()


def example_features(
    predictor: Predictor, examples: Sequence[Example], progress: Progress = no_progress
) -> list[Floats]:
    """For each example, the rows that speak for its label: all of a tile's cells, or the middle one."""

    def describe(example: Example) -> Floats:
        return (patch_features if example.kind == "tile" else centre_features)(predictor, example.load().pixels, MPP)

    features = []
    with closing(map_in_threads(describe, examples)) as described:
        for rows in described:
            features.append(rows)
            progress("Scoring", len(features) / len(examples))
    return features


def predictions(head: Head, classes: tuple[str, ...], features: Iterable[Floats]) -> list[str]:
    return [classes[head.probabilities(rows).mean(0).argmax()] for rows in features]


def evaluate(predictor: Predictor, examples: Sequence[Example], progress: Progress = no_progress) -> Confusion:
    classes, predicted = predictor.model.card.classes, []
    for start in range(0, len(examples), 256):  # so that a large collection's features are never all in memory
        progress("Scoring", start / len(examples))
        predicted += predictions(predictor.head, classes, example_features(predictor, examples[start : start + 256]))
    return Confusion.of(examples, predicted, classes)
