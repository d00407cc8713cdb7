"""What a model's own output says about how hard a slide is."""

import hashlib
from contextlib import suppress

import cv2
import msgspec
import numpy as np

from histoscout import __version__
from histoscout.analysis.class_map import ClassMap
from histoscout.analysis.map_slide import map_slide
from histoscout.arrays import Floats, Mask
from histoscout.errors import CannotWrite
from histoscout.files import drop_oldest, write_files
from histoscout.home import cache
from histoscout.models.predictor import Predictor
from histoscout.progress import Progress, no_progress
from histoscout.slides.slide import Slide

_MOST_CACHED = 50_000
_PLACE_UM, _PLACES, _LEAST_PLACE_SHARE = 500, 3, 0.1


class Place(msgspec.Struct, frozen=True):
    x_px: int
    y_px: int
    reason: str


class Assessment(msgspec.Struct, frozen=True):
    fingerprint: str
    model: str
    """Its fingerprint."""
    uncertain_share: float
    unfamiliar_share: float
    places: list[Place]
    content: list[float]
    """The shares of the kinds of tissue on the slide, in which hard tissue counts most."""


def assess(slide: Slide, predictor: Predictor, progress: Progress = no_progress) -> Assessment:
    """The answer is cached for this slide, pixel size and model."""
    key = slide.info.fingerprint, slide.mpp, predictor.model.fingerprint, __version__
    path = cache() / "assessments" / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=Assessment)
    assessment = _assess(slide, predictor, map_slide(slide, predictor, progress=progress))
    with suppress(CannotWrite, OSError):
        write_files(path.parent, {path.name: msgspec.json.encode(assessment)})
        drop_oldest(path.parent, _MOST_CACHED)
    return assessment


def _assess(slide: Slide, predictor: Predictor, class_map: ClassMap) -> Assessment:
    tissue, novelty = class_map.tissue_cells, class_map.novelty
    uncertain = class_map.uncertain_cells
    unfamiliar = tissue & (novelty.distance > 1 if novelty else False)
    if novelty:
        kinds, count = novelty.nearest, len(novelty.reference.prototypes)
    else:
        kinds, count = class_map.probabilities.argmax(2), class_map.probabilities.shape[2]
    content = np.bincount((kinds + count * unfamiliar)[tissue], 0.1 + (uncertain | unfamiliar)[tissue], 2 * count)
    return Assessment(
        slide.info.fingerprint,
        predictor.model.fingerprint,
        class_map.uncertain_share(),
        class_map.unfamiliar_share() or 0.0,
        _places(class_map, slide, unfamiliar, "unlike the training data")
        + _places(class_map, slide, uncertain & ~unfamiliar, "the model is unsure"),
        (content / max(content.sum(), 1e-9)).round(5).tolist(),
    )


def _places(class_map: ClassMap, slide: Slide, cells: Mask, reason: str) -> list[Place]:
    """Cells around which such cells are densest, well apart."""
    per_cell = class_map.labels.shape[1] / cells.shape[1]
    side = max(1, round(_PLACE_UM / (per_cell * class_map.grid.step_px[0] * slide.mpp[0])))
    density: Floats = cells * cv2.blur(cells.astype(np.float32), (side, side), borderType=cv2.BORDER_CONSTANT)
    places: list[Place] = []
    while len(places) < _PLACES and density.max() >= _LEAST_PLACE_SHARE:
        column, row = cv2.minMaxLoc(density)[3]
        x, y = class_map.grid.to_slide((np.array([column, row]) + 0.5) * per_cell)
        places.append(Place(min(int(x), slide.box.width - 1), min(int(y), slide.box.height - 1), reason))
        cv2.circle(density, (column, row), 3 * side, 0, cv2.FILLED)
    return places
