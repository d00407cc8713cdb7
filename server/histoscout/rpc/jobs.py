"""A queue of jobs in front of one worker process."""

import queue
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Any, Generic

from histoscout.errors import Cancelled, ServerBusy
from histoscout.rpc.worker import Result, Task, Worker

MAX_JOBS = 32


class Job(Generic[Result]):
    def __init__(self, task: Task[Result], worker: Worker, executor: ThreadPoolExecutor) -> None:
        self._cancelled = threading.Event()
        self._reports: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._reports.put(("Waiting", 0))
        self.future: Future[Result] = executor.submit(worker.run, task, self._report, self._cancelled)
        self.future.add_done_callback(lambda _: self._reports.put(None))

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

    def _report(self, stage: str, done: float) -> None:
        self._reports.put((stage, done))


class JobQueue:
    def __init__(self) -> None:
        self._worker, self._executor = Worker(), ThreadPoolExecutor(1)
        self._jobs: list[Job[Any]] = []
        self._lock = threading.Lock()

    def submit(self, task: Task[Result]) -> Job[Result]:
        with self._lock:
            self._jobs = [job for job in self._jobs if not job.future.done()]
            if len(self._jobs) >= MAX_JOBS:
                raise ServerBusy(f"The server already has {MAX_JOBS} jobs waiting. Try again in a minute.")
            job = Job(task, self._worker, self._executor)
            self._jobs.append(job)
            return job

    def close(self) -> None:
        with self._lock:
            for job in self._jobs:
                job.cancel()
        self._executor.shutdown()
        self._worker.stop()
