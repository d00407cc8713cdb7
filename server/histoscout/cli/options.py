"""Options that several commands share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path, readable=False)  # the library checks paths, and words the errors

model_option = click.option("--model", metavar="NAME|FOLDER", help="The model to use. See 'histoscout models'.")
mpp_option = click.option("--mpp", type=float, help="The pixel size in µm/px. Wins over what the file states.")
device_option = click.option(
    "--device",
    type=click.Choice(["auto", "cpu", "cuda"]),
    default="auto",
    help="By default CUDA where there is one, and the CPU otherwise.",
)
seed_option = click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
label_set_option = click.option("--label-set", default="default", show_default=True, help="The set to store labels in.")
label_sets_option = click.option("--label-set", "label_sets", multiple=True, help="Only this set. By default all.")
reviewer_option = click.option("--reviewer", help="Whose labels they are. By default your user name.")


def _parse_shard(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (parts := re.fullmatch(r"(\d{1,9})/([1-9]\d{0,8})", text.strip())) or int(parts[1]) > int(parts[2]):
        raise click.BadParameter("give I/N, such as 3/20, with I from 0 to N-1 or from 1 to N.")
    return int(parts[1]), int(parts[2])


def run_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Which slides to run, and where."""
    for option in (
        click.option("--shard", metavar="I/N", callback=_parse_shard, help="Only one of N parts, for a job array."),
        click.option("--ray", metavar="ADDRESS", help="Let a running Ray cluster do the work."),
        click.option("--server", metavar="HOST:PORT", help="Let a running server do the work."),
        device_option,
        mpp_option,
        click.option("--manifest", type=PATH, help="A CSV or XLSX table with a column 'slide'. Alone, it lists them."),
        click.option("--out", required=True, type=PATH, metavar="DIR", help="Each slide gets a folder in here."),
        click.argument("slides", nargs=-1, type=PATH),
    ):
        command = option(command)
    return command


def _parse_map(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter(f"give {option.metavar}.")
    return dict(pair.rsplit("=", 1) for pair in pairs)


map_option = click.option(
    "--map", "class_map", multiple=True, callback=_parse_map, metavar="THEIRS=OURS", help="Map a class name."
)


def source_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Which labels to train or evaluate on."""
    folders = click.option("--folder", "folders", multiple=True, type=PATH, help="Tiles in class folders.")
    mpp = click.option("--mpp", type=float, help="The pixel size of the tiles in µm/px.")
    return label_sets_option(folders(mpp(map_option(command))))


def _parse_magnifications(context: click.Context, option: click.Parameter, text: str | None) -> tuple[float, ...]:
    allowed = {f"{power:g}": power for power in (10, 5, 2.5, 1.25)}
    typed = [part.strip().lower().removesuffix("x") for part in text.split(",")] if text else []
    if not set(typed) <= set(allowed):
        raise click.BadParameter(f"give one or more of {', '.join(allowed)}, such as 5,1.25.")
    return tuple(sorted({allowed[part] for part in typed}, reverse=True))


def _parse_areas(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, float]:
    area = click.FloatRange(0.01, 1000)
    return {organ: area(text, option, context) for organ, text in _parse_map(context, option, pairs).items()}


def organ_training_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Which outlines to learn from, and in which form."""
    for option in (
        click.option("--steps", type=click.IntRange(1), help="For the paper's form, the batches for each organ."),
        click.option("--magnifications", callback=_parse_magnifications, help="By default 5,1.25."),
        click.option("--form", type=click.Choice(["dense", "paper"]), default="dense", show_default=True),
        click.option("--organ", "organs", multiple=True, help="Train only this organ. By default all with outlines."),
        click.option(
            "--min-area",
            "min_areas",
            multiple=True,
            callback=_parse_areas,
            metavar="ORGAN=MM2",
            help="With less than this, the organ does not count as present.",
        ),
        seed_option,
        map_option,
        label_sets_option,
        click.option("--manifest", type=PATH, help="A table of slides and their outline files."),
    ):
        command = option(command)
    return command
