"""Take the MMO-Net paper's rat data set (doi:10.7303/syn30282632) through the paper's three experiments.

    python examples/mmo_net_experiments.py MANIFEST OUT [--form paper]

This has not been run on that data. Write the manifest from the data set's own tables, with a row for each slide:

    slide,outlines,organs,complete,lab,grade,layers
    study2/12.ndpi,study2/12.xml,L-SG-LN,yes,A,2,Layer 1=L; Layer 2=SG; Layer 3=LN
    study2/31.ndpi,,NC,yes,A,,
"""

from pathlib import Path

import click

from histoscout.files import to_json, write_files
from histoscout.learning.organs.evaluate import cross_validate
from histoscout.learning.organs.sources import load_outlined
from histoscout.learning.organs.training import Settings
from histoscout.progress import no_progress

EXPERIMENTS = {"lab": "Experiment 1, each lab left out", "grade": "Experiment 2, a fifth of each lesion grade left out"}
MAGNIFICATIONS = {"1.25x": (1.25,), "5x": (5,), "both": (5, 1.25)}


@click.command(help=__doc__)
@click.argument("manifest", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
@click.option("--form", type=click.Choice(["dense", "paper"]), default="dense", show_default=True)
def main(manifest: Path, out: Path, form: str) -> None:
    slides = load_outlined(manifest, (), {})
    for split, title in EXPERIMENTS.items():
        for name, magnifications in MAGNIFICATIONS.items():
            scores = cross_validate(slides, split, Settings(form=form, magnifications=magnifications), no_progress)
            write_files(out, {f"{split}-{name}.json": to_json(scores.figures())})
            click.echo("\n  ".join([f"{title}, at {name}:", *scores.sentences()]))
    click.echo("Experiment 3 is the QC scores above. Each JSON file has them by lab and by slide.")


if __name__ == "__main__":
    main()
