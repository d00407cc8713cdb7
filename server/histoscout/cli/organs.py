"""`histoscout organs`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from histoscout.cli.options import PATH, device_option, model_option, mpp_option, results_option, server_option
from histoscout.cli.slide_runs import client_for, run_slide, slides_for

if TYPE_CHECKING:
    from histoscout.models.predictor import Device
    from histoscout.organs.result import OrganResult


@click.command()
@click.argument("slides", nargs=-1, required=True, type=PATH)
@results_option
@click.option("--expect", metavar="ORGANS", help="What each slide should hold, such as 'liver,kidney' or 'T-PT?'.")
@click.option("--manifest", type=PATH, help="A CSV or XLSX table with the columns slide and organs.")
@click.option("--only-expected", is_flag=True, help="Do not look for other organs, as in the paper.")
@click.option("--tissue", is_flag=True, help="Also report each organ's tissue classes.")
@click.option("--tissue-model", metavar="NAME|FOLDER", help="Report them by this model.")
@model_option
@mpp_option
@server_option
@device_option
def organs(
    slides: tuple[Path, ...],
    out: Path,
    expect: str | None,
    manifest: Path | None,
    only_expected: bool,
    tissue: bool,
    tissue_model: str | None,
    model: str | None,
    mpp: float | None,
    server: str | None,
    device: Device,
) -> int:
    """Find the organs on SLIDES, which are files or folders, and check them against what is expected."""
    from histoscout.organs.names import parse_organs
    from histoscout.organs.result import ORGAN_FILES
    from histoscout.organs.study import Study

    if expect is not None and (manifest or not (parse_organs(expect) or expect.strip(" ,;?"))):
        raise click.UsageError("Give either --manifest, or --expect with a list of organs or 'none'.")
    if only_expected and not (expect or manifest):
        raise click.UsageError("--only-expected needs --expect or --manifest.")
    found = slides_for(slides, out)
    study = Study.of_manifest(manifest, found) if manifest else Study(dict.fromkeys(found, expect) if expect else {})
    with client_for(server, device) as client:
        find: Callable[..., OrganResult]
        if client:
            find = client.find_organs
        else:
            from histoscout.organs.job import find_organs

            find = partial(find_organs, device=device)
        find = partial(find, model=model, mpp=mpp, tissue_model=tissue_model or ("" if tissue else None))
        for path, name in found.items():
            job = partial(
                find, expected=study.expected.get(path), only_expected=only_expected and path in study.expected
            )
            result = run_slide(job, path, out / name, ORGAN_FILES)
            study.results[name.as_posix()] = result.summary if result else None
    if expect or manifest:
        study.save(out)
        click.echo("\n".join(study.sentences()))
    return 0 if all(study.results.values()) else 1
