"""The tissue training job from end to end. The command line and the server both call this."""

import hashlib
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from histoscout.classes import ARTIFACT, LABEL_CLASSES
from histoscout.errors import InvalidInput
from histoscout.home import home
from histoscout.learning import recipes
from histoscout.learning.adapt import adapt_head, labelled_rows
from histoscout.learning.dataset import Dataset, Sources, Split, load_dataset, split
from histoscout.learning.evaluate import Confusion, evaluate, example_features, predictions
from histoscout.learning.examples import MPP, Example
from histoscout.learning.loop import Run
from histoscout.learning.remember import extend_reference
from histoscout.learning.report import Comparison, Report
from histoscout.models.card import OWN_LABELS, RESEARCH_ONLY, Card, Device, Lineage, PatchScan, ResNet
from histoscout.models.imagenet import RESNET18, imagenet_source
from histoscout.models.predictor import Predictor, load_predictor
from histoscout.models.store import HEAD_WEIGHTS, REFERENCE, check_new_name, load_model, save_model, user_store
from histoscout.progress import Progress, no_progress

Recipe = Literal["adapt", "full", "paper"]


@dataclass(frozen=True)
class _Trained:
    card: Card
    files: dict[str, bytes]
    comparison: Comparison | None
    caveats: list[str]


def train_tissue(
    name: str,
    sources: Sources | None = None,
    *,
    parent: str | Path | None = None,
    recipe: Recipe = "adapt",
    steps: int | None = None,
    hold_out: bool = True,
    seed: int = 0,
    device: Device = "auto",
    progress: Progress = no_progress,
) -> Report:
    """Add a model to the user's store. `parent` is the model to adapt, and the one to compare with.

    Without `hold_out`, every label is learned from and nothing is compared.
    """
    check_new_name(name)
    before = load_predictor(load_model(parent), device)
    progress("Reading labels", 0)
    dataset = load_dataset(sources or Sources())
    if recipe == "adapt":
        dataset = _known_to(before.model.card, dataset)
    folds = split(dataset, seed) if hold_out else Split([dataset.examples()], "")
    origin, fingerprint = (before.model.card.name, before.model.fingerprint) if recipe == "adapt" else (None, None)
    lineage = Lineage(origin, fingerprint, recipe, seed, dataset.used)
    inputs = hashlib.sha256(msgspec.json.encode([lineage, steps, hold_out, repr(sources)])).hexdigest()
    run = Run(home() / "checkpoints" / f"{name}-{inputs[:16]}.pt", device, progress)
    if recipe == "adapt":
        trained = _adapt(before, folds, seed, progress)
    else:
        trained = _from_imagenet(before, folds, recipe, steps, seed, run)

    caveats = ([folds.caveat] if folds.caveat and trained.comparison else []) + trained.caveats
    if trained.comparison and (seen := before.model.card.lineage) and dataset.overlaps(seen.labels):
        caveats.append(f"{before.model.card.name} has already learned from some of these slides, which flatters it.")
    report = Report(name, before.model.card.name, trained.comparison, caveats, dataset.unused)
    card = msgspec.structs.replace(
        trained.card,
        name=name,
        lineage=lineage,
        training_data=tuple(dict.fromkeys([*trained.card.training_data, OWN_LABELS])),
        metrics=trained.comparison.metrics() if trained.comparison else (),
        limits=(RESEARCH_ONLY, *report.limits),
    )
    progress("Saving", 0)
    check_new_name(name)
    save_model(card, trained.files, user_store())
    run.checkpoint.unlink(missing_ok=True)
    return report


def _known_to(card: Card, dataset: Dataset) -> Dataset:
    """Leave out the labels of classes that the model has no output for."""
    named = {label.name for labels in dataset.slides.values() for label in labels} | {t.label for t in dataset.tiles}
    unused = [f"All {name} labels, because {card.name} has no such class." for name in sorted(named - {*card.classes})]
    if not named & {*card.classes}:
        raise InvalidInput(f"{card.name} has none of the labelled classes. Adapt another model.")
    slides = {s: [label for label in labels if label.name in card.classes] for s, labels in dataset.slides.items()}
    tiles = [tile for tile in dataset.tiles if tile.label in card.classes]
    return replace(dataset, slides=slides, tiles=tiles, unused=dataset.unused + unused)


def _adapt(parent: Predictor, folds: Split, seed: int, progress: Progress) -> _Trained:
    """Adapting is cheap, so each fold is held out in turn, and the model that is kept learns from all."""
    model, reference, classes = parent.model, parent.reference, parent.model.card.classes
    if reference is None or model.card.mpp != MPP:
        raise InvalidInput(
            f"{model.card.name} keeps no sample of its training data, so adapting it would make it forget. "
            "Adapt another model, or use --recipe full."
        )
    examples = [example for fold in folds.folds for example in fold]
    fold_of = np.arange(len(folds.folds)).repeat([len(fold) for fold in folds.folds])
    rows, comparison = labelled_rows(parent, examples, seed, progress), None
    if len(folds.folds) > 1:
        features, after = example_features(parent, examples, progress), []
        for fold in range(len(folds.folds)):
            progress("Training", fold / (len(folds.folds) + 1))
            head = adapt_head(parent.head, reference, rows.of(np.flatnonzero(fold_of != fold)), seed)
            after += predictions(head, classes, (features[n] for n in np.flatnonzero(fold_of == fold)))
        before = Confusion.of(examples, predictions(parent.head, classes, features), classes)
        method = f"on labels held out by {folds.method}, in {len(folds.folds)} turns"
        comparison = Comparison(before, Confusion.of(examples, after, classes), method)
    progress("Training", len(folds.folds) / (len(folds.folds) + 1))
    files = {name: model.read(name) for name in model.card.sha256} | {
        HEAD_WEIGHTS: adapt_head(parent.head, reference, rows, seed).to_bytes(),
        REFERENCE: extend_reference(reference, rows.features, examples).to_bytes(),
    }
    card = msgspec.structs.replace(model.card, description=f"{model.card.name}, adapted to new labels.")
    return _Trained(card, files, comparison, [])


def _from_imagenet(before: Predictor, folds: Split, recipe: Recipe, steps: int | None, seed: int, run: Run) -> _Trained:
    # Hold out the smallest fold that takes no class away from training.
    by_size, labelled = sorted(folds.folds, key=len), {example.label for fold in folds.folds for example in fold}
    choices = ((held, [example for fold in by_size if fold is not held for example in fold]) for held in by_size)
    everything: tuple[list[Example], list[Example]] = [], [example for fold in by_size for example in fold]
    held_out, examples = next((c for c in choices if {example.label for example in c[1]} == labelled), everything)
    if len(labelled) < 2:
        raise InvalidInput("Training a whole model needs labels of two classes at least. Label more, or adapt.")
    drawn = {ARTIFACT} if recipe == "full" else set()
    card = msgspec.structs.replace(
        load_model().card,
        description="A dense model, trained from ImageNet weights.",
        classes=tuple(name for name in LABEL_CLASSES if name in labelled | drawn),
        trunk=ResNet(stages=(1, 1, 2), stem_stride=4),
        training_data=(imagenet_source(RESNET18),),
        terms="Those of its training data.",
    )
    caveats = []
    if lacking := [name for name in LABEL_CLASSES if name not in card.classes]:
        caveats.append(f"No label says {' or '.join(lacking)}, so this model never will.")
    if recipe == "paper":
        form = {"scan": PatchScan(cell_px=128, halo_px=64), "trunk": ResNet(stages=(2, 2, 2, 2))}
        card = msgspec.structs.replace(card, description="A ResNet18, trained by the HistoROI recipe.", **form)
        files = recipes.train_paper(card, examples, held_out, steps, seed, run)
        caveats += ["The held-out labels also chose the best weights, which flatters them."] if held_out else []
    else:
        files = recipes.train_dense(card, examples, steps, seed, run)
    if not held_out:
        return _Trained(card, files, None, caveats)
    with tempfile.TemporaryDirectory() as scratch:
        after = load_predictor(save_model(card, files, Path(scratch)), run.device)
    scores = evaluate(before, held_out, run.progress), evaluate(after, held_out, run.progress)
    return _Trained(card, files, Comparison(*scores, f"on labels held out by {folds.method}"), caveats)
