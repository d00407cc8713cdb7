"""Does labelling ranked slides teach a model more than labelling random ones?

    python benchmarks/ranking_simulation.py KATHER_FOLDER

Slides are composed of Kather tiles, so their labels are known, and are stained as by eight labs of unequal size.
"""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np

from histoscout.analysis.spots import centred
from histoscout.arrays import Pixels
from histoscout.classes import GLASS, LABEL_CLASSES
from histoscout.labels.pixels import PATCH_PX
from histoscout.learning import augment
from histoscout.learning.adapt import adapt_head, labelled_rows
from histoscout.learning.evaluate import example_features, predictions
from histoscout.learning.examples import Example, Sample
from histoscout.learning.folders import folder_examples
from histoscout.models.predictor import Predictor, load_predictor
from histoscout.models.store import load_model
from histoscout.progress import no_progress
from histoscout.ranking.assess import assess
from histoscout.ranking.rank import rank
from histoscout.slides.slide import open_slide
from histoscout.slides.synthetic import write_svs

POOL_CASES, UNSEEN_CASES = ("01", "04", "06"), ("03", "05", "08")
LAB_SHARES = np.array([12, 6, 4, 3, 2, 2, 2, 1]) / 32
SLIDES, BATCH, ZONES_ACROSS, TILES_ACROSS = 32, 4, 5, 3


@dataclass(frozen=True)
class Composed:
    pixels: Pixels
    zones: list[Example]


def compose(tiles: list[Example], lab: int, seed: int, rng: np.random.Generator) -> Composed:
    """Zones of one class each. Lab 0 stains as the source does, and each further lab strays more from it."""
    by_class = [[t for t in tiles if t.label == name] for name in sorted({t.label for t in tiles} - {GLASS})]
    zones, pictures = [], []
    for _ in range(ZONES_ACROSS**2):
        chosen = rng.choice(np.array(by_class[rng.integers(len(by_class))]), (TILES_ACROSS, TILES_ACROSS))
        plain = np.vstack([np.hstack([tile.load().pixels for tile in row]) for row in chosen])
        stained = augment.restain(augment.to_density(plain), np.random.default_rng([seed, lab]), 0.6 * lab)
        pixels, name = augment.to_pixels(stained), chosen[0, 0].label
        sample = Sample(
            centred(pixels, PATCH_PX, PATCH_PX), np.full((PATCH_PX,) * 2, LABEL_CLASSES.index(name), np.uint8)
        )
        zones.append(Example(name, "", "region", lambda sample=sample: sample))
        pictures.append(pixels)
    rows = [np.hstack(pictures[n::ZONES_ACROSS]) for n in range(ZONES_ACROSS)]
    return Composed(np.vstack(rows), zones)


def simulate(tiles: list[Example], predictor: Predictor, seed: int, folder: Path) -> dict[str, float]:
    rng, labs = np.random.default_rng(seed), np.arange(len(LAB_SHARES)).repeat((LAB_SHARES * SLIDES).astype(int))
    pool, unseen = (
        [compose([t for t in tiles if t.case[-2:] in cases], lab, seed, rng) for lab in labs]
        for cases in (POOL_CASES, UNSEEN_CASES)
    )
    assessments = []
    for slide in pool:
        write_svs(folder / "slide.svs", slide.pixels, mpp=1.0)
        with open_slide(folder / "slide.svs") as opened:
            assessments.append(assess(opened, predictor))
    batches = {
        "ranked": [entry.index for entry in rank(assessments, predictor, batch=BATCH) if entry.in_batch],
        "random": rng.permutation(SLIDES)[:BATCH],
    }
    tests = [zone for slide in unseen for zone in slide.zones]
    features, heads = example_features(predictor, tests), {"none": predictor.head}
    for name, batch in batches.items():
        rows = labelled_rows(predictor, [zone for n in batch for zone in pool[n].zones], seed, no_progress)
        heads[name] = adapt_head(predictor.head, predictor.reference, rows, seed)
    truth, classes = np.array([zone.label for zone in tests]), predictor.model.card.classes
    return {name: float(np.mean(truth == predictions(head, classes, features))) for name, head in heads.items()}


@click.command(help=__doc__)
@click.argument("kather", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seeds", default=6, show_default=True)
def main(kather: Path, seeds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HISTOSCOUT_HOME"] = folder
        tiles, predictor = folder_examples(kather)[0], load_predictor(load_model())
        runs = [simulate(tiles, predictor, seed, Path(folder)) for seed in range(seeds)]
    for name in runs[0]:
        click.echo(f"Labelling {name}: accuracy {np.mean([run[name] for run in runs]):.3f}")
    gains = np.array([run["ranked"] - run["random"] for run in runs])
    error = gains.std(ddof=1) / np.sqrt(seeds)
    click.echo(
        f"Ranked gains {gains.mean():.3f} ± {error:.3f} (standard error), and wins {np.sum(gains > 0)} of {seeds}"
    )


if __name__ == "__main__":
    main()
