"""What a slide's outlines say of each place on it."""

from dataclasses import dataclass

import msgspec
import numpy as np
from numpy.random import Generator

from histoscout.analysis.class_map import Survey
from histoscout.analysis.survey import rasterize
from histoscout.arrays import Ints, Mask
from histoscout.labels.outlines import UNCHANGED, UNJUDGED
from histoscout.learning.organs.sources import OutlinedSlide
from histoscout.models.card import Card
from histoscout.organs.map_organs import cell_means
from histoscout.organs.names import OTHER

UNKNOWN = -1
_LEAST_TISSUE, _PURE = 0.5, 0.9


class Kind(msgspec.Struct, frozen=True):
    """Tissue of one organ, or of none, in which a few others may lie."""

    organ: str = OTHER
    may_be: frozenset[str] = frozenset()

    def is_not(self, organ: str) -> bool:
        return organ != self.organ and organ not in self.may_be


@dataclass(frozen=True)
class Truth:
    kinds: list[Kind]
    pixels: Ints
    """On the survey's grid: an index into the kinds, or UNKNOWN, as for glass."""
    cells: Ints
    """The same for the model's cells that are mostly tissue, and of one kind."""

    def sides(self, indices: Ints, organ: str) -> tuple[Mask, Mask]:
        """Where those pixels or cells are the organ, and where they are known not to be."""
        yes, no = (
            [test(kind) for kind in self.kinds] + [False]
            for test in (lambda k: k.organ == organ, lambda k: k.is_not(organ))
        )
        return np.array(yes)[indices], np.array(no)[indices]


def read_truth(slide: OutlinedSlide, seen: Survey, card: Card) -> Truth:
    """Where outlines overlap, the smaller wins. A prediction never wins over what a person drew."""
    kinds = [] if slide.rest is None else [Kind(OTHER, slide.rest)]
    pixels = np.full(seen.tissue.shape, 0 if kinds else UNKNOWN, np.int16)
    for label in sorted(slide.outlines, key=lambda label: (label.given_name != UNCHANGED, -label.geometry.area)):
        kind = None if label.class_name in (None, UNJUDGED) else Kind(label.name, slide.not_outlined)
        kinds += [kind] if kind and kind not in kinds else []
        pixels[rasterize(label.geometry, seen.grid)] = kinds.index(kind) if kind else UNKNOWN
    pixels[~seen.tissue] = UNKNOWN
    tissue = cell_means(seen.tissue, card)
    cells = np.full(tissue.shape, UNKNOWN, np.int16)
    for n in range(len(kinds)):
        cells[(tissue >= _LEAST_TISSUE) & (cell_means(pixels == n, card) >= _PURE * tissue)] = n
    return Truth(kinds, pixels, cells)


def deal_cases(slides: list[OutlinedSlide], parts: int, rng: Generator) -> dict[str, int]:
    """Give each case one of so many parts, evenly within each set of organs, lesion grade and lab."""
    strata = {slide.case: (sorted(slide.areas_mm2), slide.grade, slide.lab) for slide in slides}
    cases = list(strata)
    order = sorted((cases[n] for n in rng.permutation(len(cases))), key=lambda case: strata[case])
    return {case: n % parts for n, case in enumerate(order)}
