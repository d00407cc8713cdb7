"""`histoscout rank`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from histoscout.cli.options import PATH, device_option, label_sets_option, model_option, mpp_option
from histoscout.cli.progress_bar import progress_bar
from histoscout.errors import HistoScoutError, one_line

if TYPE_CHECKING:
    from histoscout.models.card import Device


@click.command()
@click.argument("slides", nargs=-1, required=True, type=PATH)
@click.option("--batch", type=click.IntRange(1), help="How many to pick for labelling. By default a third, up to 10.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
@label_sets_option
@model_option
@mpp_option
@device_option
def rank(
    slides: tuple[Path, ...],
    batch: int | None,
    as_json: bool,
    label_sets: tuple[str, ...],
    model: str | None,
    mpp: float | None,
    device: Device,
) -> int:
    """Order SLIDES by how hard they are for the model, and pick a varied batch to label next."""
    import msgspec

    from histoscout.files import to_json
    from histoscout.models.predictor import load_predictor
    from histoscout.models.store import load_model
    from histoscout.ranking import assess, rank
    from histoscout.slides.find import find_slides
    from histoscout.slides.slide import open_slide

    found, predictor, paths, assessments = find_slides(slides), load_predictor(load_model(model), device), [], []
    for done, path in enumerate(found, 1):
        try:
            with open_slide(path, mpp) as slide, progress_bar(f"{done} of {len(found)}, {path.name}") as progress:
                assessments.append(assess.assess(slide, predictor, progress))
            paths.append(one_line(str(path)))
        except HistoScoutError as error:
            click.echo(f"Error: {error}", err=True)
    with progress_bar("Ranking") as progress:
        ranked = rank.rank(assessments, predictor, label_sets, batch, progress)
    if as_json:
        entries = [{"slide": paths[entry.pop("index")]} | entry for entry in msgspec.to_builtins(ranked)]
        click.echo(to_json(entries), nl=False)
    else:
        for position, entry in enumerate(ranked, 1):
            click.echo(f"{position}. {paths[entry.index]}  {entry.score:.2f}{'  label next' * entry.in_batch}")
            click.echo(f"   {' '.join(entry.reasons)}")
            for place in entry.places:
                click.echo(f"   x {place.x_px}, y {place.y_px}: {place.reason}")
    return 0 if len(paths) == len(found) else 1
