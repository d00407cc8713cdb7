"""A queue of jobs in front of one worker process. Clients take turns."""

import queue
import threading
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from typing import Any, Generic

from histoscout.errors import Cancelled, ServerBusy
from histoscout.worker import PATIENCE_S, Result, Task, Worker

MAX_JOBS = 32
MAX_QUEUED_BYTES = 256 << 20


class Job(Generic[Result]):
    def __init__(self, task: Task[Result], client: str, size_bytes: int) -> None:
        self._task, self.client, self.size_bytes = task, client, size_bytes
        self._cancelled = threading.Event()
        self._reports: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._reports.put(("Waiting", 0))
        self.future: Future[Result] = Future()
        reports = self._reports  # with `self` in the callback, a result would stay until the cycle is collected
        self.future.add_done_callback(lambda _: reports.put(None))

    def run(self, worker: Worker) -> None:
        if self.future.set_running_or_notify_cancel():
            try:
                self.future.set_result(worker.run(self._task, lambda *step: self._reports.put(step), self._cancelled))
            except Exception as error:
                self.future.set_exception(error)

    def reports(self) -> Iterator[tuple[str, float]]:
        """Each (stage, share done) as it comes, until the job ends."""
        return iter(self._reports.get, None)

    def result(self) -> Result:
        try:
            return self.future.result()
        except CancelledError as error:
            raise Cancelled("The job was cancelled.") from error

    def cancel(self) -> None:
        self._cancelled.set()
        self.future.cancel()


class JobQueue:
    def __init__(self, patience_s: float = PATIENCE_S) -> None:
        self._worker, self._changed, self._open = Worker(patience_s), threading.Condition(), True
        self._jobs: list[Job[Any]] = []
        """In the order in which they run."""
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def submit(self, task: Task[Result], client: str = "", size_bytes: int = 0) -> Job[Result]:
        """A client's second job comes after every other client's first, and so on."""
        with self._changed:
            jobs = [job for job in self._jobs if not job.future.done()]
            if (
                not self._open
                or len(jobs) >= MAX_JOBS
                or sum(job.size_bytes for job in jobs) + size_bytes > MAX_QUEUED_BYTES
            ):
                raise ServerBusy("The server has too much work waiting. Try again in a minute.")
            own, seen, place = sum(job.client == client for job in jobs), defaultdict[str, int](int), 0
            for n, job in enumerate(jobs, 1):
                place = n if seen[job.client] <= own else place
                seen[job.client] += 1
            new = Job(task, client, size_bytes)
            self._jobs = [*jobs[:place], new, *jobs[place:]]
            self._changed.notify()
            return new

    def close(self) -> None:
        with self._changed:
            self._open = False
            for job in self._jobs:
                job.cancel()
            self._changed.notify()
        self._thread.join()
        self._worker.stop()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._jobs = [job for job in self._jobs if not job.future.done()]
                self._changed.wait_for(lambda: self._jobs or not self._open)
                if not self._open:
                    return
                job = self._jobs[0]
            job.run(self._worker)
            del job
