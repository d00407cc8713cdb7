"""An organ model made ready to run, in either form."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from safetensors import SafetensorError

from histoscout.arrays import Floats, Mask
from histoscout.errors import ModelInvalid
from histoscout.models.card import Card, DenseScan, Device
from histoscout.models.store import Model, find_model
from histoscout.progress import Progress
from histoscout.slides.slide import Slide
from histoscout.slides.view import View


class Scorer(Protocol):
    @property
    def card(self) -> Card: ...

    @property
    def device(self) -> str: ...

    @property
    def precision(self) -> str: ...

    def scores(self, slide: Slide, wanted: Mask, organs: Sequence[str], progress: Progress) -> Floats:
        """For each wanted cell of a grid from the slide's corner, each organ's own probability."""


def input_views(slide: Slide, card: Card) -> list[View]:
    return [slide.base_view().reduced(round(item.mpp)) for item in card.inputs]


def load_scorer(model: Model, device: Device = "auto") -> Scorer:
    return _load(model.folder, model.fingerprint, device)


@functools.lru_cache(2)
def _load(folder: Path, fingerprint: str, device: Device) -> Scorer:
    model = find_model(folder)
    try:
        if isinstance(model.card.scan, DenseScan):
            from histoscout.organs.dense import load_dense

            return load_dense(model, device)
        from histoscout.organs.tile_sets import load_networks

        return load_networks(model, device)
    except (KeyError, RuntimeError, SafetensorError, TypeError, ValueError) as error:
        raise ModelInvalid(f"Cannot load the model in {folder}: {error}. Restore its folder.") from error
