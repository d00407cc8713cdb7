"""A process that runs jobs for a server or a cohort, so that a crash or a hang in a decoder costs one job."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from histoscout.errors import Cancelled, HistoScoutError, WorkerCrashed
from histoscout.progress import Progress

Result = TypeVar("Result")
Task = Callable[[Progress], Result]
"""Something that can be pickled, such as a `functools.partial` of a module's function."""

PATIENCE_S = 180.0
"""A job that reports no progress for this long has hung."""

_POLL_S = 0.05
_CANCEL_GRACE_S = 2.0
_REPORT_EVERY_S = 0.1
_STOP = "stop"

log = logging.getLogger(__name__)


class Worker:
    """Starts on first use and again after any failure. One thread at a time may call it."""

    def __init__(self, patience_s: float = PATIENCE_S) -> None:
        self._patience_s = patience_s
        self._running: tuple[multiprocessing.process.BaseProcess, Connection] | None = None

    def run(self, task: Task[Result], progress: Progress, cancelled: threading.Event) -> Result:
        if cancelled.is_set():
            raise Cancelled("The job was cancelled.")
        try:
            pipe = self._pipe()
            pipe.send(task)
            kind, value = self._follow(pipe, progress, cancelled)
        except (EOFError, OSError) as error:
            self.stop()
            raise WorkerCrashed(
                "The worker process died on this job, from a damaged file or for lack of memory. "
                "Try again, and check the file if it happens again."
            ) from error
        if kind == "error":
            raise value
        result: Result = value
        return result

    def stop(self) -> None:
        if self._running:
            process, pipe = self._running
            self._running = None
            process.kill()
            process.join()
            pipe.close()

    def _pipe(self) -> Connection:
        if self._running is None or not self._running[0].is_alive():
            self.stop()
            context = multiprocessing.get_context("spawn")  # gRPC does not survive a fork
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def _follow(self, pipe: Connection, progress: Progress, cancelled: threading.Event) -> tuple[str, Any]:
        """A cancelled task is asked to stop, which keeps the worker warm. If it does not, it is killed."""
        deadline, heard = None, time.monotonic()
        while deadline is None or time.monotonic() < deadline:
            if deadline is None and cancelled.is_set():
                pipe.send(_STOP)
                deadline = time.monotonic() + _CANCEL_GRACE_S
            if pipe.poll(_POLL_S):
                kind, value = pipe.recv()
                if kind != "progress":
                    return kind, value
                progress(*value)
                heard = time.monotonic()
            elif time.monotonic() - heard > self._patience_s:
                self.stop()
                raise WorkerCrashed(
                    f"The job made no progress for {self._patience_s:g} s. Check the file and its disk."
                )
        self.stop()
        raise Cancelled("The job was cancelled.")


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then stops us
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            if (task := pipe.recv()) != _STOP:  # a stop can arrive just after its task has ended
                pipe.send(_outcome(task, _Reporter(pipe)))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def attempt(task: Task[Result], progress: Progress) -> Result:
    """Even a bug fails its own job alone."""
    try:
        return task(progress)
    except HistoScoutError:
        raise
    except Exception as error:
        log.exception("A job failed")
        raise HistoScoutError(f"The job failed unexpectedly ({error!r}). The log has the details.") from error


def _outcome(task: Task[object], progress: Progress) -> tuple[str, object]:
    try:
        return "result", attempt(task, progress)
    except HistoScoutError as error:
        return "error", error


class _Reporter:
    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._stage, self._next_report = pipe, "", 0.0

    def __call__(self, stage: str, done: float) -> None:
        if self._pipe.poll():
            raise Cancelled("The job was cancelled.")
        if stage != self._stage or done == 1 or time.monotonic() > self._next_report:
            self._stage, self._next_report = stage, time.monotonic() + _REPORT_EVERY_S
            self._pipe.send(("progress", (stage, done)))
