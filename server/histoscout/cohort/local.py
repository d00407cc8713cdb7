"""Run jobs on this machine, in processes that can be replaced, so that a decoder's crash costs one slide."""

import queue
import threading
from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial

from histoscout.cohort.jobs import Job, Outcome, compute
from histoscout.errors import HistoScoutError
from histoscout.models.card import Device
from histoscout.parallel import map_in_threads, thread_count
from histoscout.progress import no_progress
from histoscout.worker import Worker

_WORKERS = 2  # each uses every core, and one scans while the other draws
_JOBS_IN_A_LIFE = 100  # a process grows by a little with each slide


def in_workers(jobs: Iterable[Job], device: Device = "auto") -> Generator[tuple[Job, Outcome]]:
    workers, stopped = [Worker() for _ in range(min(_WORKERS, thread_count()))], threading.Event()
    idle: queue.LifoQueue[Worker] = queue.LifoQueue()
    served = dict.fromkeys(workers, 0)
    for worker in workers:
        idle.put(worker)

    def run(job: Job) -> tuple[Job, Outcome]:
        worker = idle.get()
        try:
            return job, worker.run(partial(compute, job, device), no_progress, stopped)
        except HistoScoutError as error:
            return job, error
        finally:
            served[worker] += 1
            if not served[worker] % _JOBS_IN_A_LIFE:
                worker.stop()
            idle.put(worker)

    try:
        with closing(map_in_threads(run, jobs, len(workers), stopped.set)) as ended:
            yield from ended
    finally:
        for worker in workers:
            worker.stop()
