"""`histoscout cluster`."""

import getpass
from pathlib import Path

import click

from histoscout.cli.options import PATH, label_set_option, model_option, mpp_option, reviewer_option
from histoscout.cli.progress_bar import progress_bar
from histoscout.errors import HistoScoutError, ModelNotFound, one_line


@click.command()
@click.argument("slides", nargs=-1, required=True, type=PATH)
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Each slide gets a folder of grids in here.")
@click.option("--patch", type=click.Choice([64, 128, 256]), help="A patch's side in µm. By default 256.")
@label_set_option
@reviewer_option
@model_option
@mpp_option
def cluster(
    slides: tuple[Path, ...],
    out: Path,
    patch: int | None,
    label_set: str,
    reviewer: str | None,
    model: str | None,
    mpp: float | None,
) -> int:
    """Label SLIDES by their clusters.

    This writes a grid picture for each cluster, and round-1.csv. In its column 'label', give each cluster a
    class, 'mixed', or 'ok' for the suggestion. Then run the same command again, which stores the labels and
    adds round-2.csv for the mixed clusters.
    """
    from histoscout.clusters.sheet import update_sheet
    from histoscout.labels.store import Sender
    from histoscout.models.predictor import load_predictor
    from histoscout.models.store import load_model
    from histoscout.slides.find import find_slides
    from histoscout.slides.slide import open_slide

    sender = Sender(label_set, getpass.getuser() if reviewer is None else reviewer, "clusters")
    found, predictor = find_slides(slides), load_predictor(load_model(model))
    failed = False
    for path, name in found.items():
        try:
            with open_slide(path, mpp) as slide, progress_bar(path.name) as progress:
                sentences = update_sheet(out / name, slide, sender, predictor, progress, patch)
            click.echo(one_line(f"{out / name}: {' '.join(sentences)}"))
        except ModelNotFound:
            raise
        except HistoScoutError as error:
            click.echo(f"Error: {error}", err=True)
            failed = True
    return int(failed)
