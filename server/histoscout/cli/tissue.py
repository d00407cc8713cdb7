"""`histoscout tissue`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from histoscout.cli.options import model_option, run_options
from histoscout.cli.slide_runs import SlideRun
from histoscout.errors import one_line

if TYPE_CHECKING:
    from shapely import Polygon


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
@run_options
@model_option
@click.option("--region", metavar="X,Y,W,H", callback=_parse_region, help="Only this box, in full-resolution pixels.")
@click.option("--tiles", is_flag=True, help="Also write tiles with probabilities, for QuPath's measurement maps.")
@click.option("--fp32", is_flag=True, help="Run the unrounded network, which is several times slower.")
def tissue(model: str | None, region: Polygon | None, tiles: bool, fp32: bool, **shared: Any) -> int:
    """Find the tissue classes on SLIDES, which are files or folders. Finished slides are skipped."""
    from histoscout.models.store import model_address
    from histoscout.results import DEFAULT_OUTPUTS, Output

    slides, outputs = SlideRun(**shared), (*DEFAULT_OUTPUTS, Output.TILES) if tiles else DEFAULT_OUTPUTS
    options = {"model": model_address(model), "region": region, "outputs": outputs, "fp32": fp32}
    failed = sum(bool(ended.error) for ended in slides.run("tissue", options))
    if unmatched := slides.listing.rows_without_slide:
        click.echo(one_line(f"Rows without a slide: {', '.join(unmatched)}"))
    slides.report()
    return int(bool(failed))
