"""Train a tissue model on the labels in this folder and on the Kather tiles.

    python -m training.train_tissue SLIDES KATHER WORK_FOLDER

SLIDES holds the slides of sources.csv, and KATHER the Kather 2016 class folders. WORK_FOLDER serves as HistoScout's
home. The model appears in WORK_FOLDER/built, and an interrupted run goes on where it stopped.
"""

import os
import shutil
import tempfile
from pathlib import Path

import click
import msgspec
import numpy as np

from histoscout.cli.progress_bar import progress_bar
from histoscout.labels.import_file import import_labels
from histoscout.learning.dataset import Sources
from histoscout.learning.train_tissue import train_tissue
from histoscout.models.card import RESEARCH_ONLY, Source
from histoscout.models.head import Head
from histoscout.models.imagenet import RESNET18, imagenet_source
from histoscout.models.store import DEFAULT_MODELS, HEAD_WEIGHTS, Model, load_model, save_model
from training.evaluate_tissue import KATHER_TEST_SLIDES, measure

HERE = Path(__file__).parent
NAME, STEPS = DEFAULT_MODELS["tissue"], 14000
ODDS = {"Artifact": 2.5, "Miscellaneous": 1.5}
"""New cases show these two in forms that training lacks. The values come from four held-out training cases."""
ATLAS = "Pathology Atlas, Serdar Balcı and Memorial Pathology, doi:10.5281/zenodo.6382734"
CARD_TEXT = {
    "name": NAME,
    "description": "HistoROI's six tissue classes, glass, and the kinds of artifact, in human H&E of many organs.",
    "training_data": (
        Source("25 whole slides of 23 cases, model-labelled", ATLAS, "Cases MIT, atlas CC BY 4.0"),
        Source(
            "Colorectal tiles from six slides; slides 02 and 07 are kept for testing",
            "Labelled by Kather et al. 2016, doi:10.5281/zenodo.53169",
            "CC BY 4.0",
        ),
        imagenet_source(RESNET18),
    ),
    "limits": (
        RESEARCH_ONLY,
        "The slides' labels are model-labelled, so scores on them are agreement with those labels.",
        "The slides come from one archive.",
        "Human paraffin H&E only. Frozen sections and animals are untested.",
        "Sarcoma, granulomas, granulation tissue, red pulp and endometrial stroma fit no class, and had no labels.",
        "Over half of necrosis, pus, mucus and blood gets another class, and many thin folds are missed.",
        "Inflamed connective tissue is often called Epithelium.",
        "Most blur and pen in training were drawn, and the test slides have no real blur.",
    ),
    "terms": "Apache-2.0. Credit the Pathology Atlas for the slides, and Kather et al. 2016 for the tiles.",
}


def gather(slides: Path, kather: Path, work: Path) -> Sources:
    """Store every label but the test regions, and copy the tiles that are not for testing."""
    for file in sorted(HERE.glob("tissue/*/*.geojson")):
        if file.parent.name != "test":
            options = {"label_set": "bundled", "reviewer": file.parent.name, "replace": True}
            import_labels(slides / f"{file.stem}.svs", file, **options)
    tests = shutil.ignore_patterns(*(f"*{name}*" for name in KATHER_TEST_SLIDES))
    shutil.copytree(kather, work / "kather2016", ignore=tests, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return Sources(["bundled"], [work / "kather2016"], cases=HERE / "sources.csv")


def finish(trained: Model, slides: Path, kather: Path, store: Path) -> Model:
    """Shift the odds, score the model, and write its card."""
    *first, (weight, bias) = Head.from_bytes(trained.read(HEAD_WEIGHTS)).layers
    shift = np.log([ODDS.get(name, 1) for name in trained.card.classes], dtype=np.float32)
    files = {name: trained.read(name) for name in trained.card.sha256}
    files[HEAD_WEIGHTS] = Head((*first, (weight, bias + shift))).to_bytes()
    card = msgspec.structs.replace(trained.card, **CARD_TEXT)
    with tempfile.TemporaryDirectory() as scratch:
        metrics = measure(slides, kather, str(save_model(card, files, Path(scratch)).folder))
    return save_model(msgspec.structs.replace(card, metrics=metrics), files, store)


@click.command(help=__doc__)
@click.argument("slides", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("kather", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
def main(slides: Path, kather: Path, work: Path) -> None:
    os.environ["HISTOSCOUT_HOME"] = str(work)
    sources = gather(slides, kather, work)
    with progress_bar(NAME) as progress:
        train_tissue("rebuilt", sources, recipe="full", steps=STEPS, hold_out=False, progress=progress)
    click.echo(finish(load_model("rebuilt"), slides, kather, work / "built").folder)


if __name__ == "__main__":
    main()
