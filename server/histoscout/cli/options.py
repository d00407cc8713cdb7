"""Options that several commands share."""

from pathlib import Path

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
