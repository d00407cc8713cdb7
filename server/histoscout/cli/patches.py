"""`histoscout patches`."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from histoscout.cli.options import PATH, label_sets_option
from histoscout.cli.progress_bar import progress_bar
from histoscout.errors import one_line

_SHARE = click.FloatRange(0, 1)


def _parse_magnification(context: click.Context, option: click.Parameter, text: str) -> float:
    return click.FloatRange(0.1, 100)(text.lower().removesuffix("x").replace(",", "."), option, context)


@click.command(context_settings={"show_default": True})
@click.argument("results", type=PATH)
@click.option("--out", required=True, type=PATH, metavar="DIR")
@click.option(
    "--bag",
    "chosen",
    multiple=True,
    type=click.Choice(["all", "no-artifacts", "no-artifacts-no-fat"]),
    help="By default all three.",
)
@click.option("--classes", "lists", multiple=True, metavar="A,B", help="A bag of these classes.")
@click.option("--size", "size_px", type=click.IntRange(16, 16384), default=256, help="A patch's side in pixels.")
@click.option("--magnification", default="20", callback=_parse_magnification, help="10 is 1 µm/px.")
@click.option("--overlap", "overlap_px", type=click.IntRange(0), default=0, help="In pixels.")
@click.option("--min-tissue", type=_SHARE, default=0.5, help="The share of a patch that the bag's classes must fill.")
@click.option("--max-artifact", type=_SHARE, default=0.1, help="The share that artifacts may, in a bag without them.")
@label_sets_option
def patches(
    results: Path,
    out: Path,
    chosen: tuple[str, ...],
    lists: tuple[str, ...],
    label_sets: tuple[str, ...],
    **options: Any,
) -> int:
    """Write patch coordinates for CLAM and TRIDENT, and masks, from the RESULTS folder of 'histoscout tissue'."""
    from histoscout.classes import TISSUE_CLASSES
    from histoscout.cohort.bags import DROPPED, PAPER_BAGS, Patching
    from histoscout.cohort.patch_files import write_patches
    from histoscout.labels.names import ClassNames
    from histoscout.results import Summary

    patching, names = Patching(**options), ClassNames()
    if not (
        patching.overlap_px < patching.size_px
        and patching.magnification + patching.min_tissue + patching.max_artifact > 0
    ):
        raise click.UsageError("Give numbers, and an --overlap that is less than --size.")
    bags = {name: PAPER_BAGS[name] for name in chosen or (() if lists else PAPER_BAGS)}
    for text in lists:
        typed = {names(part) for part in text.replace(";", ",").split(",") if part.strip()}
        if not typed or not typed <= set(TISSUE_CLASSES):
            raise click.UsageError(f"--classes takes one or more of {', '.join(TISSUE_CLASSES)}.")
        classes = tuple(name for name in TISSUE_CLASSES if name in typed)
        bags["-".join(classes).lower()] = classes
    with progress_bar(results.name) as progress:
        slides = write_patches(results, out, bags, patching, label_sets, progress)
    for slide in slides:
        if slide.cause:
            click.echo(f"Error: {slide.result.name} has no patches. {slide.cause}", err=True)
        elif isinstance(slide.result.tissue, Summary) and not slide.result.tissue.is_whole:
            click.echo(f"Only a region of {slide.result.name} was classified, so only that has patches.")
        elif slide.trident_id == slide.result.path != Path(slide.result.path.stem):
            click.echo(f"{slide.result.name} shares its name with another slide. Rename it for CLAM or TRIDENT.")
    for bag in bags:
        total = sum((Counter(slide.counts.get(bag)) for slide in slides), Counter[str]())
        dropped = ", ".join(f"{total[reason]} for {reason.replace('_', ' ')}" for reason in DROPPED if total[reason])
        click.echo(one_line(f"{out / bag}: kept {total['kept']} patches; dropped {dropped or 'none'}"))
    return int(any(slide.cause for slide in slides))
