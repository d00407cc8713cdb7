"""What `tissue` and `organs` share: running a job on each slide, here or on a server."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from histoscout import errors
from histoscout.cli.progress_bar import progress_bar

if TYPE_CHECKING:
    from histoscout.organs.result import OrganResult
    from histoscout.results import Result, ResultFiles
    from histoscout.rpc.client import Client

AnyResult = TypeVar("AnyResult", "Result", "OrganResult")

# These would fail every slide alike, and say nothing about any of them.
_RUN_ERRORS = (
    errors.DeviceUnavailable,
    errors.ModelInvalid,
    errors.ModelNotFound,
    errors.ServerUnavailable,
    errors.WrongToken,
)


def slides_for(paths: Sequence[Path], out: Path) -> dict[Path, Path]:
    """Each slide and its folder's name in `out`, once it is clear that results can go there."""
    from histoscout.files import writing_to
    from histoscout.slides.find import find_slides

    found = find_slides(paths)
    for name in found.values():
        if os.path.isfile(out / name):
            raise click.UsageError(f"The results would need the folder {out / name}, which is a file. Change --out.")
    with writing_to(out):
        return found


def client_for(server: str | None, device: str) -> AbstractContextManager[Client | None]:
    if server is None:
        return nullcontext()
    if device != "auto":
        raise click.UsageError("A server chooses its own device: give --device to 'histoscout serve'.")
    from histoscout.rpc.client import Client

    return Client(server)


def run_slide(job: Callable[..., AnyResult], path: Path, folder: Path, files: ResultFiles) -> AnyResult | None:
    """Write the slide's result or the cause of its failure, and say which."""
    try:
        with progress_bar(path.name) as progress:
            result = job(path, progress=progress)
        result.save(folder)
    except _RUN_ERRORS:
        raise
    except errors.HistoScoutError as error:
        click.echo(f"Error: {error}", err=True)
        with suppress(errors.CannotWrite):  # the exit code and the line above still tell
            if not isinstance(error, errors.CannotWrite) or not (folder / files.summary).exists():
                files.save_failure(folder, error)
        return None
    first, *others = result.summary.sentences()
    click.echo("\n  ".join(map(errors.one_line, [f"{folder}: {first}", *others])))
    return result
