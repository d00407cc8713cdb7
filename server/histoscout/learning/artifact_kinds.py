"""Teach a trained trunk's features to tell the kinds of artifact apart."""

from collections.abc import Sequence

import cv2
import numpy as np
from sklearn.linear_model import LogisticRegression

from histoscout.analysis.spots import centre_features, patch_features
from histoscout.arrays import Floats
from histoscout.classes import ARTIFACT_KINDS
from histoscout.learning import augment
from histoscout.learning.examples import MPP, Example
from histoscout.learning.mosaics import Mosaics
from histoscout.models.head import Head
from histoscout.models.predictor import Predictor
from histoscout.parallel import map_in_threads

_VIEWS = 4


def fit_kinds(predictor: Predictor, mosaics: Mosaics, examples: Sequence[Example], count: int) -> Head | None:
    """From so many drawn artifacts, and from the labelled ones that state their kind."""
    side, real = predictor.model.card.scan.cell_px, [example for example in examples if example.artifact]

    def describe(n: int) -> tuple[str | None, Floats]:
        rng = np.random.default_rng(n)
        if n >= count:
            example = real[(n - count) // _VIEWS]
            return example.artifact, centre_features(
                predictor, augment.vary_alike([example.load().pixels], rng)[0], MPP
            )
        image, _, spoiled = mosaics.draw(rng, kind := ARTIFACT_KINDS[n % len(ARTIFACT_KINDS)])
        shares = cv2.resize(spoiled.astype(np.float32), None, fx=1 / side, fy=1 / side, interpolation=cv2.INTER_AREA)
        return kind, rng.permutation(patch_features(predictor, image, MPP)[shares.ravel() > 0.6])[:8]

    described = list(map_in_threads(describe, range(count + _VIEWS * len(real))))
    kinds = [ARTIFACT_KINDS.index(kind) for kind, rows in described for _ in rows]
    if len(set(kinds)) < len(ARTIFACT_KINDS):
        return None
    found = LogisticRegression(C=0.1, class_weight="balanced", max_iter=1000)
    found.fit(np.concatenate([rows for _, rows in described]), kinds)
    return Head(((np.ascontiguousarray(found.coef_, np.float32), found.intercept_.astype(np.float32)),))
