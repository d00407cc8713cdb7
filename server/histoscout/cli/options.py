"""Options that several commands share."""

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
label_set_option = click.option("--label-set", default="default", show_default=True, help="The set to store labels in.")
label_sets_option = click.option("--label-set", "label_sets", multiple=True, help="Only this set. By default all.")
reviewer_option = click.option("--reviewer", help="Whose labels they are. By default your user name.")


def _parse_map(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter("give THEIRS=OURS, such as 'Muscle=Stroma'.")
    return dict(pair.rsplit("=", 1) for pair in pairs)


map_option = click.option(
    "--map", "class_map", multiple=True, callback=_parse_map, metavar="THEIRS=OURS", help="Map a class name."
)


def source_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Which labels to train or evaluate on."""
    folders = click.option("--folder", "folders", multiple=True, type=PATH, help="Tiles in class folders.")
    mpp = click.option("--mpp", type=float, help="The pixel size of the tiles in µm/px.")
    return label_sets_option(folders(mpp(map_option(command))))
