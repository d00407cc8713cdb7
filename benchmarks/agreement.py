"""On what share of the tissue does the fast path keep its class in fp32, and with another block size?

Set ONEDNN_MAX_CPU_ISA=AVX2 to limit the fast path to the instructions of an older CPU.
"""

import click
import numpy as np

from histoscout.analysis.class_map import NOTHING, ClassMap
from histoscout.analysis.map_slide import map_slide
from histoscout.models.predictor import load_predictor
from histoscout.models.store import load_model
from histoscout.slides.slide import open_slide


def agreement(first: ClassMap, second: ClassMap) -> float:
    tissue = (first.labels != NOTHING) | (second.labels != NOTHING)
    return float(np.mean((first.labels == second.labels)[tissue]))


@click.command(help=__doc__)
@click.argument("slides", nargs=-1, required=True)
def main(slides: tuple[str, ...]) -> None:
    fast, exact = load_predictor(load_model()), load_predictor(load_model(), fp32=True)
    for path in slides:
        with open_slide(path) as slide:
            usual, fp32, small = map_slide(slide, fast), map_slide(slide, exact), map_slide(slide, fast, block_px=384)
        click.echo(f"{slide.name}: fp32 {agreement(usual, fp32):.2%}, 384 px blocks {agreement(usual, small):.3%}")


if __name__ == "__main__":
    main()
