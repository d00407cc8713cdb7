"""Run jobs on an existing Ray cluster. Results come back here, so only the slides need be shared."""

import faulthandler
import logging
import os
from collections.abc import Generator, Iterable
from functools import partial
from itertools import islice
from typing import Any

from histoscout import __version__
from histoscout.cohort.jobs import Job, Outcome, compute, local_card, models_digest
from histoscout.errors import HistoScoutError, ModelInvalid, ServerUnavailable, WorkerCrashed
from histoscout.models.card import Device
from histoscout.worker import PATIENCE_S, attempt

_CORES, _GPU_SHARE = 2, 0.25  # for each slide. Reading it takes longer than the GPU does.
_RETRIES = 3
_PENDING = 2000

log = logging.getLogger(__name__)


def on_ray(jobs: Iterable[Job], address: str, device: Device = "auto") -> Generator[tuple[Job, Outcome]]:
    ray = _connect(address)
    try:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        on_gpu = device == "cuda" or (device == "auto" and any(node.get("GPU") for node in nodes))
        cores = int(min(_CORES, max(n.get("CPU", 0) * bool(n.get("GPU") or not on_gpu) for n in nodes) or _CORES))
        # Without max_calls=0, Ray would end a GPU worker, and with it the loaded model, after each slide.
        remote = ray.remote(num_cpus=cores, num_gpus=_GPU_SHARE * on_gpu, max_retries=_RETRIES, max_calls=0)(_on_node)
        waiting, pending = iter(jobs), dict[Any, Job]()
        while True:
            for job in islice(waiting, _PENDING - len(pending)):
                pending[remote.remote(job, __version__, device if on_gpu else "cpu", cores)] = job
            if not pending:
                return
            while not (ready := ray.wait(list(pending), timeout=PATIENCE_S)[0]):
                log.warning(f"Waiting for Ray. A slide needs {cores} free cores{' and a GPU' * on_gpu} on one node.")
            [ended] = ready
            try:
                outcome = ray.get(ended)
            except ray.exceptions.RayTaskError as error:
                raise ServerUnavailable(
                    f"A Ray node cannot run HistoScout ({error.cause!r}). Install the same version on every node."
                ) from error
            except ray.exceptions.RayError as error:
                outcome = WorkerCrashed(
                    f"Ray lost {pending[ended].path.name} on every try ({type(error).__name__}). Check the file."
                )
            yield pending.pop(ended), outcome
    finally:
        ray.shutdown()


def _connect(address: str) -> Any:
    try:
        import ray
    except ImportError as error:
        raise ServerUnavailable("--ray needs Ray. Install it with: pip install 'ray<3'") from error
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise ServerUnavailable(f"Cannot join the Ray cluster at {address}: {error}") from error
    return ray


def _on_node(job: Job, version: str, device: Device, cores: int) -> Outcome:
    def watch(stage: str = "", done: float = 0) -> None:
        """A decoder that hangs ends this process, and Ray tries again."""
        faulthandler.dump_traceback_later(PATIENCE_S, exit=True, file=2)

    os.environ["HISTOSCOUT_THREADS"] = str(cores)
    watch()
    try:
        models = models_digest(job.task, job.options, local_card)
        if (version, job.models) != (__version__, models):
            raise ModelInvalid("A Ray node has another model of this name, or another HistoScout. Make them alike.")
        return attempt(partial(compute, job, device), watch)
    except HistoScoutError as error:
        return error
    finally:
        faulthandler.cancel_dump_traceback_later()
