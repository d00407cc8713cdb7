"""Run jobs into a folder of results: skip what is finished, save what comes, and record what fails."""

from collections.abc import Generator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from histoscout import errors
from histoscout.cohort.jobs import Executor, Job, Outcome, identity
from histoscout.organs.result import ORGAN_FILES, OrganSummary
from histoscout.results import TISSUE_FILES, ResultFiles, RunStamp, Summary

_FILES: dict[str, ResultFiles[Any]] = {"tissue": TISSUE_FILES, "organs": ORGAN_FILES}
_OUT_OF_REACH = (errors.ServerBusy, errors.SlideNotFound)
_STOP_THE_RUN = (  # these would fail every slide alike, and say nothing about any of them
    errors.DeviceUnavailable,
    errors.ModelInvalid,
    errors.ModelNotFound,
    errors.ServerUnavailable,
    errors.WrongToken,
)


@dataclass(frozen=True)
class Ended:
    job: Job
    folder: Path
    summary: Summary | OrganSummary | None = None
    error: errors.HistoScoutError | None = None
    skipped: bool = False


def run_jobs(jobs: Mapping[Path, Job], executor: Executor) -> Generator[Ended]:
    """`jobs` are by the folder of their result."""
    folders = {job.path: folder for folder, job in jobs.items()}
    resumed = (replace(job, finished_for=_finished_for(job, folder)) for folder, job in jobs.items())
    with closing(executor(resumed)) as outcomes:
        for job, outcome in outcomes:
            yield _record(job, folders[job.path], outcome)


def _finished_for(job: Job, folder: Path) -> str | None:
    """A slide with unreadable parts is never finished: a good copy of it may have the same fingerprint."""
    stored = _FILES[job.task].load(folder)
    if not isinstance(stored, Summary | OrganSummary) or stored.unreadable_mm2 or not stored.run:
        return None
    with suppress(OSError):
        if stored.run == RunStamp(job.key, {name: (folder / name).stat().st_size for name in stored.run.file_sizes}):
            return identity(stored.slide)
    return None


def _record(job: Job, folder: Path, outcome: Outcome) -> Ended:
    files = _FILES[job.task]
    try:
        if isinstance(outcome, errors.HistoScoutError):
            raise outcome
        if outcome is None:
            stored: Any = files.load(folder)
            return Ended(job, folder, stored, skipped=True)
        stamp = RunStamp(job.key, {str(name): len(content) for name, content in sorted(outcome.files.items())})
        files.save(folder, msgspec.structs.replace(outcome.summary, run=stamp), outcome.files.items())
        return Ended(job, folder, outcome.summary)
    except _STOP_THE_RUN:
        raise
    except errors.HistoScoutError as error:
        # A slide that is merely out of reach, or a disk that is full, says nothing against an earlier result.
        stands = isinstance(error, errors.CannotWrite) or (job.finished_for and isinstance(error, _OUT_OF_REACH))
        with suppress(errors.CannotWrite):  # the caller is told all the same
            if not (stands and (folder / files.summary).exists()):
                files.save_failure(folder, error)
        return Ended(job, folder, error=error)
