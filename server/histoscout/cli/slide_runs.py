"""What `tissue` and `organs` share: choosing the slides and where they run, and telling how it goes."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from histoscout.cli.progress_bar import progress_bar
from histoscout.errors import HistoScoutError, one_line

if TYPE_CHECKING:
    from histoscout.cohort.jobs import Executor, FindCard, Job, Outcome
    from histoscout.cohort.listing import Listing
    from histoscout.cohort.run import Ended
    from histoscout.models.card import Device, Task
    from histoscout.progress import Progress
    from histoscout.rpc.client import Client


@dataclass
class SlideRun:
    """The values of `run_options`."""

    slides: tuple[Path, ...]
    manifest: Path | None
    out: Path
    mpp: float | None
    device: Device
    server: str | None
    ray: str | None
    shard: tuple[int, int] | None

    def __post_init__(self) -> None:
        from histoscout.manifests import MANIFEST_SUFFIXES

        if not self.manifest and len(self.slides) == 1 and self.slides[0].suffix.lower() in MANIFEST_SUFFIXES:
            self.manifest, self.slides = self.slides[0], ()
        if not self.slides and not self.manifest:
            raise click.UsageError("Name slides, folders of them, or a --manifest.")
        if self.server and (self.ray or self.device != "auto"):
            raise click.UsageError("--server takes neither --ray nor --device: give that to 'histoscout serve'.")

    @cached_property
    def listing(self) -> Listing:
        from histoscout.cohort.listing import list_slides

        return list_slides(self.slides, self.manifest)

    def run(
        self, task: Task, options: dict[str, Any], own_options: Mapping[Path, dict[str, Any]] | None = None
    ) -> Iterator[Ended]:
        from histoscout.cohort.jobs import Job, models_digest
        from histoscout.cohort.listing import save_columns
        from histoscout.cohort.run import run_jobs
        from histoscout.files import writing_to

        names = self.listing.shard(*self.shard) if self.shard else self.listing.names
        if taken := next((self.out / name for name in names.values() if os.path.isfile(self.out / name)), None):
            raise click.UsageError(f"The results would need the folder {taken}, which is a file. Change --out.")
        with self._executor() as (executor, find_card):
            models, jobs = models_digest(task, options, find_card), {}
            for path, name in names.items():
                mpp = self.listing.mpp.get(path, self.mpp)
                jobs[self.out / name] = Job(
                    task, path, options | {"mpp": mpp} | (own_options or {}).get(path, {}), models
                )
            with writing_to(self.out):
                save_columns(self.out, self.listing.columns)
            with closing(run_jobs(jobs, executor)) as ended:
                yield from _told(ended, len(jobs))

    def report(self) -> None:
        from histoscout.results import REPORT

        if self.shard:
            click.echo("When all shards have ended, run this once without --shard for the report.")
        elif len(self.listing.names) > 1 or self.manifest or (self.out / REPORT).exists():
            from histoscout.cohort.report import write_report

            click.echo(one_line(f"The report is {write_report(self.out)}"))

    @contextmanager
    def _executor(self) -> Iterator[tuple[Executor, FindCard]]:
        from histoscout.cohort import local
        from histoscout.cohort.jobs import compute, local_card

        if self.server:
            from histoscout.rpc.client import Client

            with Client(self.server) as client:
                yield partial(_one_by_one, partial(_through, client)), client.find_card
            return
        executor: Executor = partial(local.in_workers, device=self.device)
        if self.ray:
            from histoscout.cohort.on_ray import on_ray

            executor = partial(on_ray, address=self.ray, device=self.device)
        elif len(self.slides) == 1 and os.path.isfile(self.slides[0]):  # no other slide needs protecting
            executor = partial(_one_by_one, partial(compute, device=self.device))
        yield executor, local_card


def _one_by_one(work: Callable[..., Outcome], jobs: Iterable[Job]) -> Generator[tuple[Job, Outcome]]:
    for job in jobs:
        try:
            with progress_bar(job.path.name) as progress:
                outcome = work(job, progress=progress)
        except HistoScoutError as error:
            outcome = error
        yield job, outcome


def _through(client: Client, job: Job, progress: Progress) -> Outcome:
    from histoscout.cohort.jobs import identity

    if job.finished_for and identity(client.describe_slide(job.path, job.options["mpp"])) == job.finished_for:
        return None
    return (client.find_organs if job.task == "organs" else client.classify_tissue)(
        job.path, progress=progress, **job.options
    )


def _told(all_ended: Iterable[Ended], total: int) -> Iterator[Ended]:
    """Say how each slide ended, and for a cohort how far the run is."""
    start, skipped, failed = time.monotonic(), 0, 0
    for done, ended in enumerate(all_ended, 1):
        skipped, failed = skipped + ended.skipped, failed + bool(ended.error)
        left = timedelta(seconds=round((time.monotonic() - start) / max(done - skipped, 1) * (total - done)))
        place = f"[{done}/{total}, {left} left] " if total > 1 else ""
        if ended.error:
            click.echo(one_line(f"Error: {f'{ended.folder}: ' if total > 1 else ''}{ended.error}"), err=True)
        elif ended.summary and (total == 1 or not ended.skipped):
            first, *others = ended.summary.sentences()
            click.echo("\n  ".join(map(one_line, [f"{place}{ended.folder}: {first}", *others])))
        yield ended
    if total > 1 or skipped:
        click.echo(f"Slides: {total - skipped - failed} computed, {skipped} already finished, {failed} failed.")
