"""Train seven organs, then find them on slides composed of real tissue that training did not see.

    python benchmarks/composed_organs.py SLIDES WORK_FOLDER

SLIDES is the folder that training/train_organs.py uses. Errors are planted in the composed slides' manifest.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import click
import numpy as np
import shapely

from histoscout.slides.geometry import Box
from histoscout.slides.slide import open_slide
from histoscout.slides.synthetic import write_svs

OUTLINED = ["liver-hemangioma_HE", "BS13_HE", "necrotisinggranuloma_HE", "chronicpyelonephritis_HE2"]
OUTLINED += ["kidneyoncocytoma_HE", "anthracosis_HE", "venous-invasion_HE"]
BOXED = {  # a box of each slide is outlined as one organ, in pixels
    "Skin": ("morphea_HE", 0, 0, 11500, 4500),
    "Spleen": ("congestion-spleen_HE", 7000, 2500, 16000, 8500),
    "Pancreas": ("intrapancreaticspleen_HE", 13000, 1500, 19000, 9500),
    "Uterus": ("endometrial-polyp_HE", 0, 6500, 7500, 10500),
}
LEFT_OUT = {  # where each organ's disc is cut
    "Liver": ("metastaticsarcoma_HE", 17000, 8000),  # another case
    "Kidney": ("chronicpyelonephritis_HE1", 4000, 12000),  # another section
    "Lymph node": ("anthracosis_HE2", 7300, 2600),  # another section
    "Skin": ("morphea_HE", 14200, 2600),  # another section
    "Uterus": ("endometrial-polyp_HE", 5300, 4900),  # another fragment
    "Spleen": ("congestion-spleen_HE", 12500, 13500),  # another area
    "Pancreas": ("intrapancreaticspleen_HE", 4000, 4000),  # another area
}
LAYOUTS = {  # discs as organ, x, y and radius in µm; a later one covers an earlier one
    "touching": [("Liver", 2400, 2400, 2000), ("Lymph node", 5200, 2400, 1100), ("Spleen", 2400, 5600, 1500)],
    "embedded": [("Liver", 2400, 2400, 2000), ("Pancreas", 2700, 2200, 250), ("Kidney", 5500, 5500, 1500)],
    "apart": [("Skin", 2000, 2000, 1100), ("Uterus", 5500, 2000, 750), ("Pancreas", 4000, 5500, 1000)],
}
RIGHT = {"touching": "L-LN, spleen", "embedded": "L-K, pancreas", "apart": "skin, uterus, pancreas"}
PLANTED = [
    {"touching": "L-LN, spleen, pancreas", "embedded": "L-K", "apart": "skin, uterus, pancreas, liver"},
    {"touching": "L, spleen", "embedded": "L-LN, pancreas", "apart": "L-K"},
]


def compose(path: Path, discs: list[tuple[tuple[Path, int, int], int, int, int]], side_um: int = 7500) -> Path:
    """Each disc is its source (a slide and a place in its pixels), and its centre and radius here in µm."""
    pixels = np.full((side_um // 2, side_um // 2, 3), 242, np.uint8)
    for (source, *place), x, y, radius in discs:
        with open_slide(source) as slide:
            view = slide.view(2.0)
            cut = view.read(view.square_at(*place, radius))
        inside = np.hypot(*(np.indices((radius, radius)) - radius / 2)) < radius / 2
        pixels[Box((x - radius) // 2, (y - radius) // 2, radius, radius).slices][inside] = cut[inside]
    write_svs(path, pixels, mpp=2.0)
    return path


def disc_dice(result: Path, discs: list[tuple[str, int, int, int]]) -> dict[str, float]:
    """For each organ, against what is left of its disc."""
    features = json.loads((result / "organs.geojson").read_text())["features"]
    shapes = [(f["properties"]["classification"]["name"], shapely.geometry.shape(f["geometry"])) for f in features]
    circles, scores = [shapely.Point(x / 2, y / 2).buffer(radius / 2) for _, x, y, radius in discs], {}
    for n, (organ, *_) in enumerate(discs):
        true = circles[n] - shapely.union_all(circles[n + 1 :])
        found = shapely.union_all([shape for name, shape in shapes if name == organ])
        scores[organ] = round(2 * shapely.intersection(true, found).area / (true.area + found.area), 3)
    return scores


def halo_box(path: Path, left: int, top: int, right: int, bottom: int) -> Path:
    corners = f'<Vertices><V X="{left}" Y="{top}"/><V X="{right}" Y="{bottom}"/></Vertices>'
    layer = f'<Annotation Name="Layer 1"><Regions><Region Type="Rectangle">{corners}</Region></Regions></Annotation>'
    path.write_text(f"<Annotations>{layer}</Annotations>")
    return path


@click.command(help=__doc__)
@click.argument("slides", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("work", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
def main(slides: Path, work: Path) -> None:
    def histoscout(*arguments: str | Path) -> None:
        environment = os.environ | {"HISTOSCOUT_HOME": str(work / "home")}
        subprocess.run([sys.executable, "-m", "histoscout", *arguments], env=environment, check=True)

    (work / "slides").mkdir(parents=True, exist_ok=True)
    rows = [f"{slides / name}.svs,{slides / name}.geojson,,yes" for name in OUTLINED]
    for organ, (name, *box) in BOXED.items():
        rows.append(f"{slides / name}.svs,{halo_box(work / f'{organ}.xml', *box)},Layer 1={organ},no")
    (work / "training.csv").write_text("\n".join(["slide,outlines,layers,complete", *rows]))
    if not (work / "home/models/seven").exists():
        areas = "--min-area", "Pancreas=0.1", "--min-area", "Uterus=1"
        histoscout("train", "organs", "--name", "seven", "--fresh", "--manifest", work / "training.csv", *areas)
    sources = {organ: (slides / f"{name}.svs", x, y) for organ, (name, x, y) in LEFT_OUT.items()}
    for name, discs in LAYOUTS.items():
        compose(work / f"slides/{name}.svs", [(sources[organ], *disc) for organ, *disc in discs])
    for expected in (RIGHT, *PLANTED):
        (work / "study.csv").write_text("\n".join(["slide;organs", *map(";".join, expected.items())]))
        histoscout("organs", work / "slides", "--out", work, "--model", "seven", "--manifest", work / "study.csv")
    for name, discs in LAYOUTS.items():
        click.echo(f"Dice on {name}: {disc_dice(work / f'{name}.svs', discs)}")


if __name__ == "__main__":
    main()
