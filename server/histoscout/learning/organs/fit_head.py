"""Fit one organ's head to sampled features, and calibrate it on cases that it has not seen."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from scipy.optimize import minimize_scalar
from sklearn.metrics import roc_auc_score

from histoscout.arrays import Floats, Ints, Mask
from histoscout.learning.loop import on_one_core
from histoscout.learning.remember import prototypes
from histoscout.models.head import Head
from histoscout.models.networks import new_head
from histoscout.models.reference import unit_rows
from histoscout.organs.head import OrganHead

_HIDDEN, _STEPS, _BATCH, _LEARNING_RATE = 32, 300, 128, 1e-3
_OWN_SHARE = 0.2
_SWAPPED_CONTEXT = 0.7
_PROTOTYPES, _USUAL_SHARE = 24, 0.99
_SOME_ROWS = 2000
_SHARPNESS_RANGE = (0.25, 1.0)


@dataclass(frozen=True)
class Rows:
    features: Floats
    is_own: Mask
    weight: Floats
    """Zero for those that are not known either way."""
    fold: Ints

    def chances(self, among: Mask) -> Floats | None:
        """How often to draw each row, so that the sides are balanced. None if one side has no rows."""
        own, other = (self.weight * among * side for side in (self.is_own, ~self.is_own))
        return (
            _OWN_SHARE * own / own.sum() + (1 - _OWN_SHARE) * other / other.sum() if own.any() and other.any() else None
        )


@on_one_core()
def fit_head(rows: Rows, first_features: int, seed: int) -> tuple[OrganHead, float | None]:
    """Return the head, and its AUROC on held-out folds. `first_features` are those of the highest magnification."""
    rng, everything = np.random.default_rng(seed), rows.chances(rows.weight > 0)
    assert everything is not None
    scores, held_out = np.zeros(len(rows.weight)), np.zeros(len(rows.weight), bool)
    drawn = rng.choice(len(everything), 2 * _SOME_ROWS, p=everything)
    for fold in np.unique(rows.fold[drawn]):
        if (chances := rows.chances(rows.fold != fold)) is not None:
            tested = drawn[rows.fold[drawn] == fold]
            chance = _fit(rows, chances, first_features, seed).probabilities(rows.features[tested])
            scores[tested], held_out[tested] = np.diff(np.log(chance + 1e-30))[:, 0], True
    tested = drawn[held_out[drawn]]
    sharpness, auroc = 1.0, None
    if len(set(rows.is_own[tested])) == 2:
        margins = np.where(rows.is_own[tested], scores[tested], -scores[tested])
        sharpness = minimize_scalar(lambda s: np.logaddexp(0, -s * margins).mean(), bounds=_SHARPNESS_RANGE).x
        auroc = float(roc_auc_score(rows.is_own[tested], scores[tested]))

    first, (weight, bias) = _fit(rows, everything, first_features, seed).layers
    centre = rows.features[drawn, :first_features].mean(0, np.float32)
    own = rows.features[rng.choice(len(everything), _SOME_ROWS, p=everything * rows.is_own / _OWN_SHARE)]
    layers = Head((first, (float(sharpness) * weight, float(sharpness) * bias)))
    head = OrganHead(layers, centre, prototypes(unit_rows(own[:, :first_features] - centre), _PROTOTYPES), np.ones(1))
    return replace(head, limit=np.quantile(head.distance(own), [_USUAL_SHARE]).clip(1e-3)), auroc


def _fit(rows: Rows, chances: Floats, first_features: int, seed: int) -> Head:
    torch.manual_seed(seed)
    picks = np.random.default_rng(seed).choice(len(chances), (_STEPS, _BATCH), p=chances)
    features, targets = torch.from_numpy(rows.features), torch.from_numpy(rows.is_own).long()
    spread, mean = torch.std_mean(features[picks.ravel()[:_SOME_ROWS]].float(), 0)
    spread, network = spread + 0.02, new_head(len(mean), _HIDDEN, 2)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    for step, pick in enumerate(picks):
        batch, swapped = (features[pick].float() - mean) / spread, int(_SWAPPED_CONTEXT * _BATCH)
        # A wider view of other tissue teaches the head to know its organ inside, or against, any other.
        batch[:swapped, first_features:] = batch[-swapped:, first_features:].clone()
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * (1 - step / _STEPS)
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(network(batch), targets[pick]).backward()
        optimizer.step()
    weight, bias, *last = (parameter.detach() for parameter in network.parameters())
    arrays = [tensor.numpy() for tensor in (weight / spread, bias - weight @ (mean / spread), *last)]
    return Head(((arrays[0], arrays[1]), (arrays[2], arrays[3])))
