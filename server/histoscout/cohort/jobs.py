"""The work for one slide, wherever it runs."""

import hashlib
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from histoscout import __version__
from histoscout.errors import HistoScoutError
from histoscout.models.card import Card, Device, Task
from histoscout.models.store import load_model
from histoscout.organs.result import OrganResult
from histoscout.progress import Progress
from histoscout.results import Result
from histoscout.slides.info import SlideInfo

FindCard = Callable[[str | None, Task], Card]
_MODEL_OPTIONS = ("model", "tissue_model")


@dataclass(frozen=True)
class Job:
    task: Task
    path: Path
    options: dict[str, Any]
    """The keywords of `classify_tissue` or `find_organs`."""
    models: str
    """From `models_digest`."""
    finished_for: str | None = None
    """The `identity` of the slide, if any, for which this job's result is already stored."""

    @property
    def key(self) -> str:
        """Equal for jobs that give the same result on the same slide."""
        settings = {name: value for name, value in self.options.items() if name not in _MODEL_OPTIONS}
        return _digest([__version__, self.task, self.models, settings])


Outcome = Result | OrganResult | HistoScoutError | None
"""None says that the stored result still holds."""

Executor = Callable[[Iterable[Job]], Generator[tuple[Job, Outcome]]]
"""Yields each job when it has ended, in any order."""


def identity(slide: SlideInfo) -> str:
    """A DICOM slide has its fingerprint before its finest level has been copied."""
    return f"{slide.fingerprint} {slide.width_px} {slide.height_px}"


def local_card(name: str | None, task: Task) -> Card:
    return load_model(name, task).card


def models_digest(task: Task, options: dict[str, Any], find_card: FindCard) -> str:
    """A card has the checksums of its model's files."""
    also = options.get("tissue_model")
    return _digest([find_card(options.get("model"), task), None if also is None else find_card(also, "tissue")])


def compute(job: Job, device: Device, progress: Progress) -> Result | OrganResult | None:
    from histoscout.slides.slide import open_slide

    if job.finished_for:
        with open_slide(job.path, job.options.get("mpp")) as slide:
            if identity(slide.info) == job.finished_for:
                return None
    if job.task == "organs":
        from histoscout.organs.job import find_organs

        return find_organs(job.path, device=device, progress=progress, **job.options)
    from histoscout.tissue import classify_tissue

    return classify_tissue(job.path, device=device, progress=progress, **job.options)


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, enc_hook=str, order="deterministic")).hexdigest()[:32]
