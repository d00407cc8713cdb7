import os
import time
from contextlib import closing

import pytest

from histoscout import errors
from histoscout.rpc.jobs import MAX_JOBS, MAX_QUEUED_BYTES, JobQueue


def hang(progress):
    progress("Hanging", 0)
    time.sleep(120)


def process_id(progress):
    return os.getpid()


def divide_by_zero(progress):
    return 1 / 0


@pytest.fixture
def jobs():
    queue = JobQueue()
    yield queue
    queue.close()


def test_a_job_that_ignores_its_cancellation_loses_its_worker(jobs):
    first = jobs.submit(process_id).result()
    stuck, dropped, waiting = jobs.submit(hang), jobs.submit(hang), jobs.submit(process_id)
    assert ("Hanging", 0) in stuck.reports()
    for job in (dropped, stuck):
        job.cancel()
        with pytest.raises(errors.Cancelled):
            job.result()
    assert waiting.result() not in (first, os.getpid())


def test_a_full_queue_refuses_more(jobs):
    for _ in range(MAX_JOBS):
        jobs.submit(hang)
    with pytest.raises(errors.ServerBusy):
        jobs.submit(hang)


def now(progress):
    return time.monotonic()


def test_clients_take_turns(jobs):
    stuck = jobs.submit(hang, "a")
    many, one = [jobs.submit(now, "a") for _ in range(3)], jobs.submit(now, "b")
    stuck.cancel()
    assert one.result() < min(job.result() for job in many)


def test_waiting_requests_cannot_fill_the_memory(jobs):
    jobs.submit(hang, size_bytes=MAX_QUEUED_BYTES)
    with pytest.raises(errors.ServerBusy):
        jobs.submit(hang, size_bytes=1)


def test_a_job_that_hangs_fails_alone():
    with closing(JobQueue(patience_s=4)) as jobs:
        with pytest.raises(errors.WorkerCrashed, match="no progress"):
            jobs.submit(hang).result()
        assert jobs.submit(process_id).result()


def test_a_bug_fails_its_job_alone(jobs):
    with pytest.raises(errors.HistoScoutError, match="ZeroDivisionError"):
        jobs.submit(divide_by_zero).result()
    assert jobs.submit(process_id).result()
