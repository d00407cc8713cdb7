"""`histoscout evaluate`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from histoscout.cli.options import PATH, device_option, model_option, organ_training_options, source_options
from histoscout.cli.progress_bar import progress_bar

if TYPE_CHECKING:
    from histoscout.models.card import Device


@click.group()
def evaluate() -> None:
    """Score a model against labels, or masks against truth masks."""


@evaluate.command()
@model_option
@source_options
@click.option("--out", type=PATH, metavar="DIR", help="Write confusion.png and evaluation.json in here.")
@device_option
def tissue(
    model: str | None,
    label_sets: tuple[str, ...],
    folders: tuple[Path, ...],
    mpp: float | None,
    class_map: dict[str, str],
    out: Path | None,
    device: Device,
) -> None:
    """Print a tissue model's accuracy and recalls on the stored labels, or on class folders."""
    from histoscout.classes import LABEL_CLASSES
    from histoscout.files import to_json, write_files
    from histoscout.learning.dataset import Sources, load_dataset
    from histoscout.learning.evaluate import evaluate
    from histoscout.models.predictor import load_predictor
    from histoscout.models.store import load_model

    predictor = load_predictor(load_model(model), device)
    card, dataset = predictor.model.card, load_dataset(Sources(label_sets, folders, mpp, class_map))
    with progress_bar(card.name) as progress:
        scores = evaluate(predictor, dataset.examples(), progress)
    click.echo(f"{card.name}: accuracy {scores.accuracy:.3f} on {scores.total} places")
    for name, recall in scores.recalls.items():
        click.echo(f"  recall of {name}: {recall:.3f} on {scores.supports[name]}")
    notes = [f"Not used: {sentence}" for sentence in dataset.unused]
    if card.lineage and dataset.overlaps(card.lineage.labels):
        notes.append(f"{card.name} was trained on some of these slides or folders, which flatters it.")
    click.echo("".join(f"{note}\n" for note in notes), nl=False)
    if out:
        figures = {"model": card.name, "accuracy": scores.accuracy, "recalls": scores.recalls, "notes": notes}
        figures |= {"classes": LABEL_CLASSES, "confusion": scores.counts.tolist()}
        write_files(out, {"confusion.png": scores.plot_png(card.name), "evaluation.json": to_json(figures)})


@evaluate.command()
@click.argument("truth", type=PATH)
@click.argument("folders", nargs=-1, required=True, type=PATH)
@click.option("--out", type=PATH, metavar="DIR", help="Write dice.csv, with a row for each slide, in here.")
def masks(truth: Path, folders: tuple[Path, ...], out: Path | None) -> None:
    """Print the mean Dice of the usable-tissue masks in each of FOLDERS against those in TRUTH."""
    from histoscout.files import write_files
    from histoscout.learning.masks import score_masks
    from histoscout.tables import to_table

    scores = score_masks(truth, folders)
    for folder, mean in zip(folders, scores.means, strict=True):
        click.echo(f"{folder}: mean Dice {mean:.3f} on {len(scores.dice)} slides")
    for name, cause in scores.left_out.items():
        click.echo(f"Left out {name}: {cause}")
    if out:
        rows = [[name, *(round(score, 4) for score in row)] for name, row in scores.dice.items()]
        write_files(out, {"dice.csv": to_table([["slide", *map(str, folders)], *rows])})


@evaluate.command()
@model_option
@click.option(
    "--split",
    type=click.Choice(["case", "lab", "grade"]),
    help="Score new models instead: leave out each case or each lab in turn, or a fifth of each lesion grade.",
)
@organ_training_options
@click.option("--out", type=PATH, metavar="DIR", help="Write evaluation.json, and each slide's overlay, in here.")
@device_option
def organs(
    model: str | None,
    split: str | None,
    manifest: Path | None,
    label_sets: tuple[str, ...],
    class_map: dict[str, str],
    out: Path | None,
    **settings: Any,
) -> None:
    """Print each organ's tile AUROC and Dice against outlines, and the QC score."""
    from histoscout.files import to_json, write_files
    from histoscout.learning.organs.evaluate import cross_validate, evaluate_model
    from histoscout.learning.organs.sources import load_outlined
    from histoscout.learning.organs.training import Settings

    if model and split:
        raise click.UsageError("--split trains its own models, so leave --model out.")
    slides = load_outlined(manifest, label_sets, class_map)
    with progress_bar("Organs") as progress:
        if split:
            scores = cross_validate(slides, split, Settings(**settings), progress, out)
        else:
            scores = evaluate_model(slides, model, settings["device"], progress, out)
    click.echo("\n".join(scores.sentences()))
    if out:
        write_files(out, {"evaluation.json": to_json(scores.figures())})
