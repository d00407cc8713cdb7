"""Train a tissue model from ImageNet weights, in our dense form or by the HistoROI paper's recipe."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import nn

from histoscout.analysis.spots import centred
from histoscout.arrays import Pixels
from histoscout.classes import ARTIFACT, LABEL_CLASSES
from histoscout.labels.pixels import PATCH_PX
from histoscout.learning.artifact_kinds import fit_kinds
from histoscout.learning.examples import Example, spread
from histoscout.learning.loop import Item, Run, Schedule, fit
from histoscout.learning.mosaics import Mosaics
from histoscout.learning.remember import make_reference
from histoscout.models.card import Card
from histoscout.models.export import export_files, export_head
from histoscout.models.imagenet import RESNET18, imagenet_weights
from histoscout.models.networks import Trunk, new_head
from histoscout.models.predictor import Predictor, load_predictor
from histoscout.models.store import KIND_WEIGHTS, REFERENCE, save_model

DENSE_STEPS, PAPER_EPOCHS = 3000, 10
_PAPER_BATCH = 128
_HIDDEN_FEATURES = 128
_CALIBRATION_IMAGES, _DRAWN_ARTIFACTS = 200, 800
_VALIDATION_ITEMS = 384


def train_dense(card: Card, examples: Sequence[Example], steps: int | None, seed: int, run: Run) -> dict[str, bytes]:
    """Return the model's files."""
    torch.manual_seed(seed)
    trunk, head = _imagenet_trunk(card), new_head(card.trunk.features, _HIDDEN_FEATURES, len(card.classes))
    mosaics = Mosaics(examples, card.scan.cell_px, seed, artifacts=ARTIFACT in card.classes)
    columns = [LABEL_CLASSES.index(name) for name in card.classes]

    def item(index: int) -> Item:
        image, shares = mosaics[index]
        return image, shares[..., columns]

    schedule = Schedule(steps or DENSE_STEPS, batch=16, learning_rate=5e-4)
    fit(nn.Sequential(trunk, head), item, schedule, run)
    seen = [mosaics[n][0] for n in range(min(_CALIBRATION_IMAGES, schedule.steps))]
    files, predictor = _model_files(card, trunk, head, examples, seen, run)
    kinds = fit_kinds(predictor, mosaics, examples, min(_DRAWN_ARTIFACTS, 2 * schedule.steps))
    return files | ({KIND_WEIGHTS: kinds.to_bytes()} if kinds else {})


def train_paper(
    card: Card, examples: Sequence[Example], validation: Sequence[Example], steps: int | None, seed: int, run: Run
) -> dict[str, bytes]:
    """The paper names no learning rate, length or augmentation. We take 1e-4, ten epochs, and flips and turns."""
    torch.manual_seed(seed)
    trunk, head = _imagenet_trunk(card), nn.Linear(card.trunk.features, len(card.classes))

    def patch(example: Example, turn: int = 0) -> Item:
        pixels = centred(example.load().pixels, PATCH_PX, PATCH_PX)
        shares = np.array([[[name == example.label for name in card.classes]]], np.float32)
        return np.rot90(pixels[::-1] if turn >= 4 else pixels, turn), shares

    def item(index: int) -> Item:
        rng = np.random.default_rng([seed, index])
        return patch(examples[int(rng.integers(len(examples)))], int(rng.integers(8)))

    steps = steps or max(20, PAPER_EPOCHS * len(examples) // _PAPER_BATCH)
    checks = [partial(patch, example) for example in spread(np.array(validation), _VALIDATION_ITEMS)]
    fit(nn.Sequential(trunk, head), item, Schedule(steps, _PAPER_BATCH, 1e-4, plain=True), run, checks)
    seen = [np.ascontiguousarray(item(n)[0]) for n in range(min(_CALIBRATION_IMAGES, 8 * steps))]
    return _model_files(card, trunk, head, examples, seen, run)[0]


def _imagenet_trunk(card: Card) -> Trunk:
    trunk = Trunk(card)
    trunk.take_weights(imagenet_weights(RESNET18))
    return trunk


def _model_files(
    card: Card, trunk: Trunk, head: nn.Module, examples: Sequence[Example], seen: Sequence[Pixels], run: Run
) -> tuple[dict[str, bytes], Predictor]:
    run.progress("Compiling", 0)
    files = export_files(trunk, export_head(head), seen)
    run.progress("Compiling", 0.8)
    with tempfile.TemporaryDirectory() as scratch:
        predictor = load_predictor(save_model(card, files, Path(scratch)), "cpu")
    return files | {REFERENCE: make_reference(predictor, examples, seen).to_bytes()}, predictor
