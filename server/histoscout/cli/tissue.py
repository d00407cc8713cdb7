"""`histoscout tissue`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from histoscout.cli.options import PATH, device_option, model_option, mpp_option, results_option, server_option
from histoscout.cli.slide_runs import client_for, run_slide, slides_for

if TYPE_CHECKING:
    from shapely import Polygon

    from histoscout.models.predictor import Device
    from histoscout.results import Result


def _parse_region(context: click.Context, option: click.Parameter, text: str | None) -> Polygon | None:
    if text is None:
        return None
    import shapely

    try:
        x, y, width, height = map(float, text.split(","))
    except ValueError as error:
        raise click.BadParameter("give X,Y,WIDTH,HEIGHT in full-resolution pixels.") from error
    if not (0 < width < 1e9 and 0 < height < 1e9 and abs(x) + abs(y) < 1e9):
        raise click.BadParameter("the width and height must be positive numbers of pixels.")
    return shapely.box(x, y, x + width, y + height)


@click.command()
@click.argument("slides", nargs=-1, required=True, type=PATH)
@results_option
@model_option
@mpp_option
@click.option("--region", metavar="X,Y,W,H", callback=_parse_region, help="Only this box, in full-resolution pixels.")
@click.option("--tiles", is_flag=True, help="Also write tiles with probabilities, for QuPath's measurement maps.")
@server_option
@device_option
@click.option("--fp32", is_flag=True, help="Run the unrounded network, which is several times slower.")
def tissue(
    slides: tuple[Path, ...],
    out: Path,
    model: str | None,
    mpp: float | None,
    region: Polygon | None,
    tiles: bool,
    server: str | None,
    device: Device,
    fp32: bool,
) -> int:
    """Find the tissue classes on SLIDES, which are files or folders."""
    from histoscout.results import DEFAULT_OUTPUTS, TISSUE_FILES, Output

    found = slides_for(slides, out)
    outputs = (*DEFAULT_OUTPUTS, Output.TILES) if tiles else DEFAULT_OUTPUTS
    with client_for(server, device) as client:
        classify: Callable[..., Result]
        if client:
            classify = client.classify_tissue
        else:
            from histoscout.tissue import classify_tissue

            classify = partial(classify_tissue, device=device)
        classify = partial(classify, model=model, mpp=mpp, region=region, outputs=outputs, fp32=fp32)
        done = [bool(run_slide(classify, path, out / name, TISSUE_FILES)) for path, name in found.items()]
    return 0 if all(done) else 1
