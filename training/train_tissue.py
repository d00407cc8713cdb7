"""Rebuild the bundled tissue model from the Kather 2016 tiles.

    python training/train_tissue.py KATHER_FOLDER WORK_FOLDER

The model appears in WORK_FOLDER/tissue-v1. An interrupted run goes on from its checkpoint there.
"""

import tempfile
from pathlib import Path

import click
import msgspec

from histoscout import classes
from histoscout.cli.progress_bar import progress_bar
from histoscout.learning.evaluate import evaluate
from histoscout.learning.examples import Example
from histoscout.learning.folders import folder_examples
from histoscout.learning.loop import Run
from histoscout.learning.recipes import train_dense
from histoscout.models.card import Card, DenseScan, Input, Metric, ResNet, Source
from histoscout.models.predictor import load_predictor
from histoscout.models.store import DEFAULT_TISSUE_MODEL, save_model

TEST_SLIDES = ("CRC-Prim-HE-02", "CRC-Prim-HE-07")

CARD = Card(
    name=DEFAULT_TISSUE_MODEL,
    description="HistoROI's six tissue classes and glass, learned from colorectal tiles and drawn artifacts.",
    classes=classes.LABEL_CLASSES,
    inputs=(Input(mpp=1.0, mean=(0.485, 0.456, 0.406), std=(0.229, 0.224, 0.225)),),
    scan=DenseScan(cell_px=32, halo_px=64),
    trunk=ResNet(stages=(1, 1, 2)),
    cpu_precision="int8",
    training_data=(
        Source(
            name="Colorectal histology tiles from six slides; slides 02 and 07 are kept for testing",
            credit="Labelled by Kather et al. 2016, doi:10.5281/zenodo.53169",
            terms="CC BY 4.0",
        ),
        Source(
            name="Starting weights: ResNet18 trained on ImageNet (timm/resnet18.tv_in1k)",
            credit="torchvision",
            terms="BSD-3-Clause",
        ),
    ),
    limits=(
        "For research, not diagnosis.",
        "Trained on human colorectal H&E from one lab. On other organs, check the overlay before using the areas.",
        "It has not seen liver, kidney or pancreas. It calls liver Stroma, and cellular stroma Lymphocytes.",
        "Its only artifacts were drawn: blur, pen, folds and dark edges. It misses real folds.",
        "The source's debris class includes loose collagen, so loose stroma is often called Miscellaneous.",
    ),
    terms="Apache-2.0. Credit Kather et al. 2016 for the training tiles.",
)


def read_kather(folder: Path) -> tuple[list[Example], list[Example]]:
    """The tiles to train on, and those to test on."""
    tiles = folder_examples(folder)[0]
    return [t for t in tiles if t.case not in TEST_SLIDES], [t for t in tiles if t.case in TEST_SLIDES]


@click.command(help=__doc__)
@click.argument("kather", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
def main(kather: Path, work: Path) -> None:
    train, test = read_kather(kather)
    with progress_bar(CARD.name) as progress:
        files = train_dense(CARD, train, None, 0, Run(work / "checkpoint.pt", "auto", progress))
    with tempfile.TemporaryDirectory() as scratch:
        scores = evaluate(load_predictor(save_model(CARD, files, Path(scratch)), "cpu"), test)
    method = f"int8, on the {len(test)} single-class tiles of Kather slides 02 and 07, each tile alone"
    figures = {"accuracy": scores.accuracy} | {f"recall of {name}": r for name, r in scores.recalls.items()}
    metrics = tuple(Metric(name, round(value, 3), method) for name, value in figures.items())
    click.echo(save_model(msgspec.structs.replace(CARD, metrics=metrics), files, work).folder)


if __name__ == "__main__":
    main()
