"""What the two forms of organ model share in training."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

import msgspec
import numpy as np

from histoscout.errors import InvalidInput
from histoscout.learning.organs.sources import OutlinedSlide
from histoscout.models.card import Card, Device, Input, OrganRule
from histoscout.models.imagenet import MEAN, STD
from histoscout.organs.names import organ_name
from histoscout.organs.scorer import Scorer

MAGNIFICATIONS = (5.0, 1.25)
_MIN_AREA_SHARE, _MIN_AREA_RANGE_MM2 = 0.2, (0.02, 3.0)
_MIN_CONFIDENCE = 0.7


@dataclass(frozen=True)
class Settings:
    organs: Sequence[str] = ()
    """By default all that have outlines."""
    form: Literal["dense", "paper"] = "dense"
    magnifications: Sequence[float] = ()
    """By default the parent's, or the paper's."""
    min_areas: Mapping[str, float] = field(default_factory=dict)
    """In mm². By default a fifth of the least that a slide has of the organ."""
    steps: int | None = None
    seed: int = 0
    device: Device = "auto"

    @property
    def inputs(self) -> tuple[Input, ...]:
        return tuple(Input(10 / power, MEAN, STD) for power in self.magnifications or MAGNIFICATIONS)


@dataclass(frozen=True)
class Trained:
    scorer: Scorer
    notes: list[str]


class Trainer(Protocol):
    def train(self, slides: list[OutlinedSlide], organs: list[str]) -> Trained:
        """`slides` are some of those that the trainer was made with."""

    def files(self, trained: Trained) -> dict[str, bytes]:
        """Those of the model that was trained last."""


def organs_to_train(slides: Sequence[OutlinedSlide], settings: Settings) -> list[str]:
    outlined = list(dict.fromkeys(name for slide in slides for name in slide.areas_mm2))
    wanted = list(dict.fromkeys(map(organ_name, settings.organs))) or outlined
    if missing := [name for name in [*wanted, *map(organ_name, settings.min_areas)] if name not in outlined] or [
        "any organ"
    ] * (not wanted):
        raise InvalidInput(f"No slide has an outline of {missing[0]}. Draw some, or check the layers' names.")
    return wanted


def with_organs(card: Card, slides: Sequence[OutlinedSlide], organs: Sequence[str], settings: Settings) -> Card:
    """Add organs to a card, each with its rule."""
    rules, given = dict(card.organs), {organ_name(name): area for name, area in settings.min_areas.items()}
    for organ in organs:
        least = min(areas[organ] for slide in slides if organ in (areas := slide.areas_mm2))
        area = given.get(organ) or round(float(np.clip(_MIN_AREA_SHARE * least, *_MIN_AREA_RANGE_MM2)), 3)
        rules[organ] = OrganRule(area, _MIN_CONFIDENCE)
    return msgspec.structs.replace(card, classes=tuple(rules), organs=rules)
