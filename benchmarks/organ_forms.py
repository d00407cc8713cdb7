"""Score the default form at each magnification, and the paper's form, on the same held-out slides.

    python benchmarks/organ_forms.py SLIDES [--paper-steps N]

SLIDES is the folder that training/train_organs.py uses.
"""

from pathlib import Path

import click

from histoscout.learning.organs.evaluate import Scores, score_slide
from histoscout.learning.organs.sources import load_outlined
from histoscout.learning.organs.train import new_trainer
from histoscout.learning.organs.training import Settings, organs_to_train
from histoscout.progress import no_progress

HELD_OUT = ("BS19_HE", "anthracosis_HE", "kidneyoncocytoma_HE", "pancreas-adenosquamous_HE", "EAS22_HE")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--paper-steps", default=50, show_default=True, help="Zero leaves the paper's form out.")
def main(folder: Path, paper_steps: int) -> None:
    slides = load_outlined(folder / "manifest.csv", (), {})
    tested = [slide for slide in slides if Path(slide.info.name).stem in HELD_OUT]
    others = [slide for slide in slides if slide.case not in {it.case for it in tested}]
    forms = {"1.25x": Settings(magnifications=[1.25]), "5x": Settings(magnifications=[5]), "Both": Settings()}
    if paper_steps:
        forms["The paper's form"] = Settings(form="paper", steps=paper_steps)
    for name, settings in forms.items():
        trained = new_trainer(others, settings, None, no_progress).train(others, organs_to_train(others, settings))
        scores = Scores([score_slide(slide, trained.scorer, "", no_progress, None) for slide in tested], [])
        click.echo("\n  ".join([f"{name}:", *scores.sentences()]))


if __name__ == "__main__":
    main()
