"""Adapt a model's head to new labels. The trunk stays as it is, so nothing needs compiling.

The head learns the new labels while it rehearses its own answers to the features in the model's reference.
Rehearsal that contradicts the new labels is left out.
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from histoscout.analysis.scan import cell_features
from histoscout.analysis.spots import patch_features
from histoscout.arrays import Floats, Ints
from histoscout.classes import LABEL_CLASSES
from histoscout.learning import augment
from histoscout.learning.examples import MPP, Example, Sample, cell_shares, spread
from histoscout.learning.loop import on_one_core, soft_cross_entropy
from histoscout.models.head import Head
from histoscout.models.predictor import Predictor
from histoscout.models.reference import Reference
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress

_VIEWS_IN_ALL, _MOST_VIEWS = 2000, 16
_SHIFT_PX = 8
_LEAST_LABELLED = 0.5
_POINT_WEIGHT = 3  # a point was placed on purpose
_STEPS, _NEW_ROWS, _OLD_ROWS = 600, 128, 512
_LEARNING_RATE = 2e-3
_NEW_WEIGHT = 0.1
_TOWARDS_NEW = (0.3, 0.65)
_CONFLICT_QUANTILE = 0.25


@dataclass(frozen=True)
class Rows:
    """Labelled cells."""

    features: Floats
    shares: Floats
    """In the order of the model's classes."""
    example: Ints
    weight: Floats

    def of(self, examples: Ints) -> "Rows":
        keep = np.isin(self.example, examples)
        return Rows(self.features[keep], self.shares[keep], self.example[keep], self.weight[keep])


def labelled_rows(predictor: Predictor, examples: Sequence[Example], seed: int, progress: Progress) -> Rows:
    """The fewer the examples, the more turned and restained views each gives."""
    views = int(np.clip(_VIEWS_IN_ALL // len(examples), 1, _MOST_VIEWS))
    columns = [LABEL_CLASSES.index(name) for name in predictor.model.card.classes]

    def describe(n: int) -> tuple[Floats, Floats]:
        sample, rng = examples[n].load(), np.random.default_rng([seed, n])
        rows = [_cells(predictor, examples[n], _varied(sample, rng) if view else sample, rng) for view in range(views)]
        return np.concatenate([features for features, _ in rows]), np.concatenate([s[:, columns] for _, s in rows])

    features, shares = [], []
    with closing(map_in_threads(describe, range(len(examples)))) as described:
        for its_features, its_shares in described:
            features.append(its_features)
            shares.append(its_shares / its_shares.sum(1, keepdims=True).clip(1e-6))
            progress("Reading labels", len(features) / len(examples))
    counts = np.array([len(rows) for rows in features])
    _, of_class, sizes = np.unique([example.label for example in examples], return_inverse=True, return_counts=True)
    weights = np.array([_POINT_WEIGHT if example.kind == "point" else 1 for example in examples])
    weights = weights / np.sqrt(sizes[of_class]) / counts
    return Rows(
        np.concatenate(features), np.concatenate(shares), np.arange(len(counts)).repeat(counts), weights.repeat(counts)
    )


def _varied(sample: Sample, rng: Generator) -> Sample:
    turns, flip = int(rng.integers(4)), rng.choice([1, -1])
    pixels, labels = (np.ascontiguousarray(np.rot90(a[::flip], turns)) for a in (sample.pixels, sample.labels))
    return Sample(augment.to_pixels(augment.restain(augment.to_density(pixels), rng, 0.3)), labels)


def _cells(predictor: Predictor, example: Example, sample: Sample, rng: Generator) -> tuple[Floats, Floats]:
    own = np.array(LABEL_CLASSES) == example.label
    if example.kind == "tile":
        features = spread(patch_features(predictor, sample.pixels, MPP), 9)
        return features, np.tile(own, (len(features), 1)).astype(np.float32)
    layout = predictor.model.card.scan
    cells = 3 if 3 * layout.cell_px + 2 * (layout.halo_px + _SHIFT_PX) <= len(sample.pixels) else 1
    inner, halo = cells * layout.cell_px, layout.halo_px
    room = (len(sample.pixels) - inner) // 2 - halo
    top, left = room + rng.integers(-min(room, _SHIFT_PX), min(room, _SHIFT_PX) + 1, 2)
    shares = cell_shares(sample.labels[top + halo :, left + halo :][:inner, :inner], layout.cell_px)
    shares[cells // 2, cells // 2] = own
    wanted = shares.sum(2) >= _LEAST_LABELLED
    pixels = sample.pixels[top:, left:][: inner + 2 * halo, : inner + 2 * halo]
    return cell_features(predictor.trunk, layout, pixels, wanted), shares[wanted]


@on_one_core()
def adapt_head(head: Head, reference: Reference, rows: Rows, seed: int) -> Head:
    old = torch.from_numpy(_rehearsal(head, reference, rows, np.random.default_rng(seed)))
    answers = torch.from_numpy(head.probabilities(old.numpy()))
    new, shares = torch.from_numpy(rows.features), torch.from_numpy(rows.shares)
    layers = [tuple(torch.tensor(array, requires_grad=True) for array in layer) for layer in head.layers]

    def scores(x: Tensor) -> Tensor:
        for n, (weight, bias) in enumerate(layers):
            x = torch.nn.functional.linear(x.relu() if n else x, weight, bias)
        return x

    steps = _STEPS * int(np.clip(len(np.unique(rows.example)) // 500, 1, 4))
    rng = np.random.default_rng(seed)
    picks = rng.choice(len(new), (steps, _NEW_ROWS), p=rows.weight / rows.weight.sum())
    optimizer = torch.optim.Adam([tensor for layer in layers for tensor in layer], fused=True)
    for step, (pick, repeat) in enumerate(zip(picks, rng.integers(len(old), size=(steps, _OLD_ROWS)), strict=True)):
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * (1 - step / steps)
        learned = soft_cross_entropy(scores(new[pick]), shares[pick], 0.03)
        optimizer.zero_grad()
        (_NEW_WEIGHT * learned + soft_cross_entropy(scores(old[repeat]), answers[repeat])).backward()
        optimizer.step()
    return Head(tuple((weight.numpy(force=True), bias.numpy(force=True)) for weight, bias in layers))


def _rehearsal(head: Head, reference: Reference, rows: Rows, rng: Generator) -> Floats:
    """The reference's features and blends of them, without those that lie among labels of another class."""
    kept = reference.features.astype(np.float32)
    share = rng.uniform(0, 0.5, (len(kept), 1)).astype(np.float32)
    old = np.concatenate([kept, kept + share * (rng.permutation(kept) - kept)])
    some = spread(np.arange(len(rows.features)), 2000)
    new, classes = reference.directions(rows.features[some]), rows.shares[some].argmax(1)
    # "Among" is as near to a labelled cell as those of different examples usually are to each other.
    between = np.where(rows.example[some, None] == rows.example[some], -1, new @ new.T).max(1)
    near = max(np.quantile(between, _CONFLICT_QUANTILE), 0.8)
    likeness = reference.directions(old) @ new.T
    contradicted = (likeness.max(1) > near) & (classes[likeness.argmax(1)] != head.probabilities(old).argmax(1))
    old = old[~contradicted]
    # Keeping the old answers for part of the way to the labels keeps the change close to them.
    starts, ends = (some[rng.integers(len(some), size=len(kept))] for some in (old, rows.features))
    return np.concatenate([old, starts + rng.uniform(*_TOWARDS_NEW, share.shape).astype(np.float32) * (ends - starts)])
