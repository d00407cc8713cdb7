"""Rebuild the bundled starter organ model.

    python training/train_organs.py SLIDES WORK_FOLDER

SLIDES holds the slides of organs/manifest.csv. The model appears in WORK_FOLDER/organs-starter-v1, and the outlines
and manifest are copied into SLIDES, for `histoscout evaluate organs --manifest SLIDES/manifest.csv`.
"""

import shutil
import tempfile
from pathlib import Path

import click
import msgspec
import numpy as np
import safetensors.torch

from histoscout.cli.progress_bar import progress_bar
from histoscout.learning.augment import vary_alike
from histoscout.learning.organs.dense import DenseTrainer
from histoscout.learning.organs.sources import OutlinedSlide, load_outlined
from histoscout.learning.organs.training import Settings, organs_to_train
from histoscout.models.card import RESEARCH_ONLY, Card, DenseNet, DenseScan, OrganRule, Source
from histoscout.models.export import compile_trunk
from histoscout.models.imagenet import DENSENET121, imagenet_source, imagenet_weights
from histoscout.models.networks import Trunk
from histoscout.models.store import DEFAULT_MODELS, TRUNK_WEIGHTS, save_model
from histoscout.organs.scorer import input_views

HERE = Path(__file__).parent
CARD = Card(
    name=DEFAULT_MODELS["organs"],
    task="organs",
    description="A starter, trained on a few human slides. It knows only liver, kidney and lymph node.",
    classes=(),
    inputs=Settings().inputs,
    scan=DenseScan(cell_px=64, halo_px=64),
    trunk=DenseNet(),
    cpu_precision="int8",
    training_data=(
        Source(
            name="32 human slides of 30 cases, with model-labelled outlines: liver in 7, lymph node in 3, kidney in 2",
            credit="Pathology Atlas, Serdar Balcı and Memorial Pathology, doi:10.5281/zenodo.6382734",
            terms="Cases MIT, atlas CC BY 4.0",
        ),
        imagenet_source(DENSENET121),
    ),
    limits=(
        RESEARCH_ONLY,
        "The slides are diseased human tissue from one archive. It has never seen an animal: train on your own slides.",
        "On unseen cases only liver is reliable. It misses most kidney and lymph node, and can call spleen lymph node.",
        "Its outlines are model-labelled, and its settings were chosen on the same cases that it is scored on.",
    ),
    terms="Apache-2.0. Credit the Pathology Atlas for the slides.",
)


def trunk_files(slides: list[OutlinedSlide]) -> dict[str, bytes]:
    """ImageNet's weights as they are, with int8 ranges from the middle of every other slide."""
    trunk, rng, calibration = Trunk(CARD), np.random.default_rng(0), []
    trunk.take_weights(imagenet_weights(DENSENET121))
    for slide in slides[::2]:
        with slide.open() as opened:
            for view in input_views(opened, CARD):
                middle = view.square_at(opened.box.width / 2, opened.box.height / 2, 256)
                calibration += vary_alike([view.read(middle)], rng)
    weights = {name: value.half() if value.dim() > 1 else value for name, value in trunk.state_dict().items()}
    return compile_trunk(trunk, calibration) | {TRUNK_WEIGHTS: safetensors.torch.save(weights)}


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path, work: Path) -> None:
    shutil.copytree(HERE / "organs", folder, dirs_exist_ok=True)
    slides, settings = load_outlined(folder / "manifest.csv", (), {}), Settings(device="cpu")
    with tempfile.TemporaryDirectory() as scratch, progress_bar(CARD.name) as progress:
        draft = msgspec.structs.replace(CARD, classes=("Liver",), organs={"Liver": OrganRule(1, 1)})
        trainer = DenseTrainer(slides, settings, save_model(draft, trunk_files(slides), Path(scratch)), True, progress)
        trained = trainer.train(slides, organs_to_train(slides, settings))
        files = trainer.files(trained)
    rules = {name: msgspec.structs.replace(rule, starter=True) for name, rule in trained.scorer.card.organs.items()}
    click.echo("\n".join(trained.notes))
    click.echo(save_model(msgspec.structs.replace(CARD, classes=tuple(rules), organs=rules), files, work).folder)


if __name__ == "__main__":
    main()
