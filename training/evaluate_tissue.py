"""Score a tissue model on the test cases, as whole slides go through it.

python -m training.evaluate_tissue SLIDES KATHER [--model M] [--regions-only]
"""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import cv2
import numpy as np
import shapely

from histoscout.analysis.class_map import NOTHING, ClassMap
from histoscout.analysis.map_slide import map_slide
from histoscout.analysis.survey import rasterize
from histoscout.annotations.read_geojson import read_geojson
from histoscout.arrays import Ints, Pixels
from histoscout.classes import ARTIFACT, ARTIFACT_KINDS, LABEL_CLASSES
from histoscout.labels.names import ClassNames
from histoscout.learning.evaluate import evaluate
from histoscout.learning.folders import folder_examples
from histoscout.models.card import Metric
from histoscout.models.predictor import Predictor, load_predictor
from histoscout.models.store import load_model
from histoscout.slides.slide import open_slide
from histoscout.slides.synthetic import write_svs

HERE = Path(__file__).parent
KATHER_TEST_SLIDES = ("CRC-Prim-HE-02", "CRC-Prim-HE-07")
SPOILED = LABEL_CLASSES.index(ARTIFACT)
CROP_PX = 2048
INKS = [(20, 20, 20), (20, 40, 150), (20, 120, 60), (200, 30, 40)]


def denser(*powers: float) -> Callable[[Pixels], Pixels]:
    return lambda pixels: (243 * np.minimum(pixels / 243, 1.05) ** np.array(powers)).clip(0, 255).astype(np.uint8)


def rescaled(factor: float) -> Callable[[Pixels], Pixels]:
    return lambda pixels: cv2.resize(pixels, None, fx=factor, fy=factor, interpolation=cv2.INTER_CUBIC)


COPIES = {
    "faded": denser(0.5, 0.5, 0.5),
    "dark": denser(1.5, 1.5, 1.5),
    "blue-shifted": lambda pixels: (denser(1.25, 1, 0.75)(pixels) * [0.93, 0.96, 1]).astype(np.uint8),
    "JPEG 30": lambda pixels: cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 30])[1], 1),
    "25% larger": rescaled(1.25),
    "25% smaller": rescaled(0.75),
}


def classify(pixels: Pixels, predictor: Predictor) -> ClassMap:
    with tempfile.TemporaryDirectory() as folder:
        write_svs(Path(folder) / "copy.svs", pixels, mpp=1.0)
        with open_slide(Path(folder) / "copy.svs") as slide:
            return map_slide(slide, predictor)


def labels_of(found: ClassMap, side_px: int) -> Ints:
    side = round(side_px / 16)
    return cv2.resize(found.labels[:side, :side], (CROP_PX // 16,) * 2, interpolation=cv2.INTER_NEAREST_EXACT)


def changed_copies(pixels: Pixels, predictor: Predictor) -> Iterator[tuple[str, Ints]]:
    """Each figure's name, and whether each place came out right. Blur and pen are not drawn as in training."""
    plain = labels_of(classify(pixels, predictor), CROP_PX)
    for name, change in COPIES.items():
        copy = change(pixels)
        yield (
            f"classes kept in a {name} copy",
            (labels_of(classify(copy, predictor), len(copy)) == plain)[plain != NOTHING],
        )
    solid = np.isin(plain, [LABEL_CLASSES.index(name) for name in ("Epithelium", "Stroma", "Lymphocytes")])
    for radius in (5, 10):
        disc = cv2.circle(np.zeros((2 * radius + 1,) * 2, np.float32), (radius, radius), radius, 1, cv2.FILLED)
        found = classify(cv2.filter2D(pixels, -1, disc / disc.sum()), predictor)
        yield "drawn blur found", labels_of(found, CROP_PX)[solid] == SPOILED
    ink = np.full(pixels.shape, 255, np.uint8)
    for n, color in enumerate(INKS):
        cv2.line(ink, (250 + 480 * n, 0), (400 + 480 * n, CROP_PX), color, 150 + 50 * n)
    found = classify((pixels * (0.15 + 0.85 * cv2.GaussianBlur(ink, (0, 0), 6) / 255)).astype(np.uint8), predictor)
    yield "drawn pen found", labels_of(found, CROP_PX)[ink[8::16, 8::16].min(2) < 255] == SPOILED


def score_slide(path: Path, regions: Path, predictor: Predictor, regions_only: bool) -> Iterator[tuple[str, Ints]]:
    annotations = read_geojson(regions.read_text(), regions.name)
    with open_slide(path) as slide:
        found = map_slide(slide, predictor, shapely.union_all([a.geometry for a in annotations]))
        for annotation in annotations:
            given, inside = annotation.class_name, rasterize(annotation.geometry, found.grid)
            centres = found.grid.to_slide(np.argwhere(inside)[:, ::-1] + 0.5)
            name, said = ClassNames()(given), found.labels[inside][shapely.contains_xy(annotation.geometry, *centres.T)]
            yield f"recall of {name}", said == LABEL_CLASSES.index(name)
            if name == ARTIFACT:
                yield (
                    f"real {given.lower() if given.lower() in ARTIFACT_KINDS else 'other artifact'} found",
                    said == SPOILED,
                )
            elif LABEL_CLASSES.index(name) != NOTHING:
                yield "clean tissue called Artifact", said == SPOILED
        if regions_only:
            return
        view = slide.view(1.0)
        tissue = [a.geometry.centroid for a in annotations if a.class_name in ("Epithelium", "Stroma")]
        middle = max(tissue, key=lambda point: np.sum(shapely.dwithin(point, tissue, CROP_PX / 2)))
        pixels = view.read(view.square_at(middle.x, middle.y, CROP_PX))
    yield from changed_copies(pixels, predictor)


def measure(slides: Path, kather: Path, model: str | None, regions_only: bool = False) -> tuple[Metric, ...]:
    predictor, outcomes = load_predictor(load_model(model), "cpu"), defaultdict(list)
    for regions in sorted(HERE.glob("tissue/test/*.geojson")):
        for name, right in score_slide(slides / f"{regions.stem}.svs", regions, predictor, regions_only):
            outcomes[name].append(right)
    figures = {name: float(np.concatenate(outcomes[name]).mean()) for name in sorted(outcomes)}
    figures = {"mean recall": np.mean([figures[f"recall of {name}"] for name in LABEL_CLASSES])} | figures
    on_regions, on_copies = "by area, in the test regions of seven cases", "by area, on a 2 mm square of each test case"
    metrics = [(n, v, on_copies if "copy" in n or "drawn" in n else on_regions) for n, v in figures.items()]
    scores = evaluate(predictor, [tile for tile in folder_examples(kather)[0] if tile.case in KATHER_TEST_SLIDES])
    on_tiles = f"on the {scores.total} single-class tiles of Kather slides 02 and 07, each alone"
    metrics += [("Kather accuracy", scores.accuracy, on_tiles)]
    metrics += [(f"Kather recall of {name}", recall, on_tiles) for name, recall in scores.recalls.items()]
    return tuple(Metric(name, round(float(value), 3), method) for name, value, method in metrics)


@click.command(help=__doc__)
@click.argument("slides", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("kather", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model")
@click.option("--regions-only", is_flag=True, help="Leave out the changed copies.")
def main(slides: Path, kather: Path, model: str | None, regions_only: bool) -> None:
    for metric in measure(slides, kather, model, regions_only):
        click.echo(f"{metric.name}: {metric.value}")


if __name__ == "__main__":
    main()
