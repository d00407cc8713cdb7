"""`histoscout train`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from histoscout.cli.options import PATH, device_option, source_options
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
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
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
