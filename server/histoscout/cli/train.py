"""`histoscout train`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from histoscout.cli.options import PATH, device_option, organ_training_options, seed_option, source_options
from histoscout.cli.progress_bar import progress_bar


@click.group()
def train() -> None:
    """Make a new model from labels."""


@train.command()
@click.option("--name", required=True, help="What to call the new model.")
@click.option("--model", "--from", "parent", metavar="NAME|FOLDER", help="The model to adapt and to compare with.")
@click.option(
    "--recipe",
    type=click.Choice(["adapt", "full", "paper"]),
    default="adapt",
    show_default=True,
    help="Adapt a model, or train a whole one: in our dense form, or as the HistoROI paper does.",
)
@source_options
@click.option("--cases", type=PATH, help="A table of slide and case, so that no case is split.")
@click.option("--steps", type=click.IntRange(1), help="For a whole model, the number of batches.")
@click.option("--hold-out/--no-hold-out", default=True, help="Whether to keep labels back for a comparison.")
@seed_option
@device_option
def tissue(
    name: str,
    label_sets: tuple[str, ...],
    folders: tuple[Path, ...],
    mpp: float | None,
    class_map: dict[str, str],
    cases: Path | None,
    **options: Any,
) -> None:
    """Train a tissue model on the stored labels. Run it again to go on after an interruption."""
    if options["steps"] and options["recipe"] == "adapt":
        raise click.UsageError("--steps is for --recipe full and --recipe paper.")
    from histoscout.learning.dataset import Sources
    from histoscout.learning.train_tissue import train_tissue

    with progress_bar(name) as progress:
        report = train_tissue(name, Sources(label_sets, folders, mpp, class_map, cases), progress=progress, **options)
    click.echo("\n".join([*report.sentences(), f"Use it with --model {name}"]))


@train.command()
@click.option("--name", required=True, help="What to call the new model.")
@click.option("--model", "--from", "parent", metavar="NAME|FOLDER", help="The model to add to. By default the starter.")
@click.option("--fresh", is_flag=True, help="Start with no organs, and with no negatives but your own.")
@organ_training_options
@click.option("--dry-run", is_flag=True, help="Only show how layers become organs.")
@device_option
def organs(
    name: str,
    parent: str | None,
    fresh: bool,
    manifest: Path | None,
    label_sets: tuple[str, ...],
    class_map: dict[str, str],
    dry_run: bool,
    **settings: Any,
) -> None:
    """Train organs from outlines: those in a manifest, or those sent from QuPath."""
    from histoscout.learning.organs.sources import load_outlined

    slides = load_outlined(manifest, label_sets, class_map)
    click.echo("\n".join(slide.describe() for slide in slides))
    if dry_run:
        return
    from histoscout.learning.organs.train import train_organs
    from histoscout.learning.organs.training import Settings

    with progress_bar(name) as progress:
        sentences = train_organs(name, slides, Settings(**settings), parent, fresh, progress)
    click.echo("\n".join([*sentences, f"Use it with --model {name}"]))
