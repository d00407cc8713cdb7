"""`histoscout labels`."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from histoscout.cli.options import (
    PATH,
    label_set_option,
    label_sets_option,
    map_option,
    model_option,
    mpp_option,
    reviewer_option,
)
from histoscout.cli.progress_bar import progress_bar


@click.group()
def labels() -> None:
    """Import, list and export stored labels."""


@labels.command("import")
@click.argument("slide", type=PATH)
@click.argument("file", type=PATH)
@label_set_option
@reviewer_option
@map_option
@click.option("--predictions", type=PATH, help="The result file that FILE was edited from, to find what changed.")
@click.option("--accept-model-output", is_flag=True, help="Take a table of predictions that a person has checked.")
@click.option("--replace", is_flag=True, help="Withdraw your earlier imports for this slide that FILE does not have.")
@mpp_option
@model_option
def import_command(slide: Path, file: Path, **options: Any) -> None:
    """Store the labels for SLIDE that are in FILE: QuPath GeoJSON, QuPath points TSV, or HistoROI CSV."""
    from histoscout.labels.import_file import import_labels

    with progress_bar(file.name) as progress:
        receipt = import_labels(slide, file, progress=progress, **options)
    for count in receipt.classes:
        meaning = "" if count.class_name == count.given_name else f" (as {count.class_name or 'unknown: use --map'})"
        amounts = f"{_counted(count.points, 'point')}, {_counted(count.regions, 'region')}, {count.area_mm2:.3f} mm²"
        click.echo(f"{count.given_name}{meaning}: {amounts}")
    click.echo("\n".join(receipt.sentences()))


@labels.command("export")
@click.option("--out", required=True, type=PATH, metavar="DIR")
@label_sets_option
@click.option(
    "--format",
    "formats",
    multiple=True,
    type=click.Choice(["geojson", "tsv", "csv", "patches"]),
    help="By default all.",
)
def export_command(out: Path, label_sets: tuple[str, ...], formats: tuple[str, ...]) -> None:
    """Write the stored labels and organ outlines as files, and as patch images in class folders."""
    from histoscout.labels.export import FORMATS, export_labels

    with progress_bar("Labels") as progress:
        count, slides = export_labels(out, label_sets, formats or FORMATS, progress)
    click.echo(f"Wrote {_counted(count, 'label')} on {_counted(slides, 'slide')} to {out}")


@labels.command("list")
@label_sets_option
def list_command(label_sets: tuple[str, ...]) -> None:
    """Count the stored labels and organ outlines by slide, label set and reviewer."""
    from histoscout.labels.export import labels_and_outlines

    for kind, by_slide in zip(("", " organ outlines"), labels_and_outlines(label_sets), strict=True):
        for slide, stored in by_slide.items():
            for label_set, reviewer in sorted({(s.label_set, s.reviewer) for s in stored}):
                counts = Counter(s.label.name for s in stored if (s.label_set, s.reviewer) == (label_set, reviewer))
                listed = ", ".join(f"{count} {name}" for name, count in counts.items())
                click.echo(f"{slide.info.name} [{label_set}, {reviewer}]{kind}: {listed}")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
