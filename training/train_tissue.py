"""Rebuild the bundled tissue model from the Kather 2016 tiles.

    python training/train_tissue.py KATHER_FOLDER WORK_FOLDER

The model appears in WORK_FOLDER/tissue-v1. An interrupted run goes on from its checkpoint there.
"""

import re
import tempfile
from pathlib import Path

import click
import msgspec

from histoscout import classes
from histoscout.cli.progress_bar import progress_bar
from histoscout.learning.evaluate import evaluate_tiles
from histoscout.learning.mosaics import Mosaics
from histoscout.learning.tiles import Tile, read_tile
from histoscout.learning.train import Recipe, train_dense
from histoscout.models.card import Card, DenseScan, Input, Metric, ResNet, Source
from histoscout.models.export import export_files, export_head
from histoscout.models.predictor import load_predictor
from histoscout.models.store import DEFAULT_TISSUE_MODEL, save_model

KATHER_MPP = 0.495
TEST_SLIDES = ("02", "07")
FOLDERS = {  # 03_COMPLEX is left out: its tiles mix several classes
    "01_TUMOR": classes.EPITHELIUM,
    "02_STROMA": classes.STROMA,
    "04_LYMPHO": classes.LYMPHOCYTES,
    "05_DEBRIS": classes.MISCELLANEOUS,
    "06_MUCOSA": classes.EPITHELIUM,
    "07_ADIPOSE": classes.ADIPOSE,
    "08_EMPTY": classes.GLASS,
}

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


def read_kather(folder: Path) -> list[Tile]:
    return [
        Tile(read_tile(path, KATHER_MPP / CARD.mpp), label, re.findall(r"HE-(\d\d)", path.name)[0])
        for name, label in FOLDERS.items()
        for path in sorted((folder / name).iterdir())
    ]


@click.command(help=__doc__)
@click.argument("kather", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
def main(kather: Path, work: Path) -> None:
    tiles = read_kather(kather)
    train = [tile for tile in tiles if tile.case not in TEST_SLIDES]
    test = [tile for tile in tiles if tile.case in TEST_SLIDES]
    work.mkdir(parents=True, exist_ok=True)
    with progress_bar(CARD.name) as progress:
        trunk, head = train_dense(CARD, train, Recipe(), work / "checkpoint.pt", progress)
    mosaics = Mosaics(train, CARD.classes, CARD.scan.cell_px, seed=1)
    files = export_files(trunk, export_head(head), [mosaics[n][0] for n in range(300)])

    with tempfile.TemporaryDirectory() as scratch:
        scores = evaluate_tiles(load_predictor(save_model(CARD, files, Path(scratch)), "cpu"), test)
    method = f"int8, on the {len(test)} single-class tiles of Kather slides 02 and 07, each tile alone"
    figures = {"accuracy": scores.accuracy} | {f"recall of {name}": r for name, r in scores.recalls.items()}
    metrics = tuple(Metric(name, round(value, 3), method) for name, value in figures.items())
    click.echo(save_model(msgspec.structs.replace(CARD, metrics=metrics), files, work).folder)


if __name__ == "__main__":
    main()
