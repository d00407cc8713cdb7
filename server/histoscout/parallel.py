"""Spread work over the cores. Decoders and runtimes release Python's lock, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_THREADS = 16  # each holds a block and its activations, so this bounds memory


def thread_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    allowed = os.environ.get("HISTOSCOUT_THREADS") or os.environ.get("SLURM_CPUS_PER_TASK", "")
    return min(cores or 1, max(1, int(allowed)) if allowed.isdecimal() else _MAX_THREADS, _MAX_THREADS)


def map_in_threads(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    threads: int | None = None,
    stop: Callable[[], None] = lambda: None,
) -> Generator[Result]:
    """Like `map`, with only a few results waiting at a time. Closing the iterator calls `stop` and drops the rest."""
    threads = threads or thread_count()
    pool = ThreadPoolExecutor(threads)
    waiting: deque[Future[Result]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > 4 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        stop()
        pool.shutdown(cancel_futures=True)
