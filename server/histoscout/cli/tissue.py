"""`histoscout tissue`."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from histoscout import errors
from histoscout.cli.options import PATH, device_option, model_option, mpp_option
from histoscout.cli.progress_bar import progress_bar

if TYPE_CHECKING:
    from shapely import Polygon

    from histoscout.models.predictor import Device
    from histoscout.results import Result

# These would fail every slide alike, and say nothing about any of them.
_RUN_ERRORS = (
    errors.DeviceUnavailable,
    errors.ModelInvalid,
    errors.ModelNotFound,
    errors.ServerUnavailable,
    errors.WrongToken,
)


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
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Each slide gets a folder of results in here.")
@model_option
@mpp_option
@click.option("--region", metavar="X,Y,W,H", callback=_parse_region, help="Only this box, in full-resolution pixels.")
@click.option("--tiles", is_flag=True, help="Also write tiles with probabilities, for QuPath's measurement maps.")
@click.option("--server", metavar="HOST:PORT", help="Let a running server do the work.")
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
    from histoscout.files import writing_to
    from histoscout.results import DEFAULT_OUTPUTS, Output
    from histoscout.slides.find import find_slides

    if server is not None and device != "auto":
        raise click.UsageError("A server chooses its own device: give --device to 'histoscout serve'.")
    found = find_slides(slides)
    for name in found.values():
        if os.path.isfile(out / name):
            raise click.UsageError(f"The results would need the folder {out / name}, which is a file. Change --out.")
    outputs = (*DEFAULT_OUTPUTS, Output.TILES) if tiles else DEFAULT_OUTPUTS
    with ExitStack() as stack:
        classify: Callable[..., Result]
        if server is None:
            from histoscout.tissue import classify_tissue

            classify = partial(classify_tissue, device=device)
        else:
            from histoscout.rpc.client import Client

            classify = stack.enter_context(Client(server)).classify_tissue
        classify = partial(classify, model=model, mpp=mpp, region=region, outputs=outputs, fp32=fp32)
        with writing_to(out):
            pass
        done = [run_slide(classify, path, out / name) for path, name in found.items()]
    return 0 if all(done) else 1


def run_slide(classify: Callable[..., Result], path: Path, folder: Path) -> bool:
    """Write the slide's result or the cause of its failure, say which, and return whether it worked."""
    from histoscout.results import SUMMARY, save_failure

    try:
        with progress_bar(path.name) as progress:
            result = classify(path, progress=progress)
        result.save(folder)
    except _RUN_ERRORS:
        raise
    except errors.HistoScoutError as error:
        click.echo(f"Error: {error}", err=True)
        with suppress(errors.CannotWrite):  # the exit code and the line above still tell
            if not isinstance(error, errors.CannotWrite) or not (folder / SUMMARY).exists():
                save_failure(folder, error)
        return False
    summary = result.summary
    click.echo(errors.one_line(f"{folder}: {summary.tissue_mm2:.2f} mm² of tissue, {summary.usable_mm2:.2f} usable"))
    for warning in summary.warnings:
        click.echo(f"  {warning}")
    return True
