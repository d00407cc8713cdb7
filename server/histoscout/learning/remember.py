"""Make and extend a model's reference: what it remembers of its training data."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from sklearn.cluster import KMeans

from histoscout.analysis.spots import patch_features
from histoscout.arrays import Floats, Pixels
from histoscout.classes import ARTIFACT, GLASS
from histoscout.learning.examples import MPP, Example, spread
from histoscout.models.predictor import Predictor
from histoscout.models.reference import Reference, stain_colors, unit_rows
from histoscout.parallel import map_in_threads

_FEATURES, _PROTOTYPES, _COLORS = 8000, 128, 16
_PLAIN_EXAMPLES = 1200
_USUAL_SHARE = 0.995


def make_reference(predictor: Predictor, examples: Sequence[Example], augmented: Sequence[Pixels]) -> Reference:
    """`augmented` are images as training saw them."""
    plain = [example.load().pixels for example in spread(np.array(examples), _PLAIN_EXAMPLES)]
    halves = [
        spread(
            np.concatenate(list(map_in_threads(lambda p: patch_features(predictor, p, MPP), images))), _FEATURES // 2
        )
        for images in (plain, augmented)
    ]
    features = np.concatenate(halves)
    draft = Reference(features, features.mean(0), np.empty(0), np.ones(1), _typical_colors(examples))
    draft = replace(draft, prototypes=prototypes(draft.directions(features), _PROTOTYPES))
    return replace(draft, limit=np.quantile(draft.nearest(features)[1], [_USUAL_SHARE]).clip(1e-3))


def extend_reference(reference: Reference, features: Floats, examples: Sequence[Example]) -> Reference:
    """Add newly labelled tissue, which is then familiar, and which a later adaptation will not forget."""
    features = spread(features, _FEATURES // 4)
    added = prototypes(reference.directions(features), min(_PROTOTYPES // 4, -(-len(examples) // 4)))
    return replace(
        reference,
        features=np.concatenate([spread(reference.features, 2 * _FEATURES), features]),
        prototypes=np.concatenate([reference.prototypes, added]),
        colors=np.concatenate([reference.colors, _typical_colors(examples)]),
    )


def prototypes(directions: Floats, count: int) -> Floats:
    return unit_rows(_centres(directions, count))


def _typical_colors(examples: Sequence[Example]) -> Floats:
    tissue = [example for example in examples if example.label not in (ARTIFACT, GLASS)]
    pictures = (example.load().pixels for example in spread(np.array(tissue), _PLAIN_EXAMPLES // 2))
    colors = stain_colors(np.reshape([cv2.resize(p, (3, 3), interpolation=cv2.INTER_AREA) for p in pictures], (-1, 3)))
    return _centres(colors[np.isfinite(colors).all(1)], _COLORS)


def _centres(rows: Floats, count: int) -> Floats:
    distinct = np.unique(rows, axis=0)
    return distinct if len(distinct) <= count else KMeans(count, n_init=1, random_state=0).fit(rows).cluster_centers_
