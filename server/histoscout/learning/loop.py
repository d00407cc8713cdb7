"""Train a whole network: seeded, resumable, and on CUDA where there is one."""

import copy
import io
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor, nn

from histoscout.arrays import Floats, Pixels
from histoscout.files import write_files
from histoscout.models.card import Device
from histoscout.models.networks import has_bfloat16
from histoscout.models.predictor import uses_cuda
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress

Item = tuple[Pixels, Floats]
"""An image, and for each of its cells the share of each class. Shares that add up to less than 1 count less."""

_CHECKPOINTS = 20
_LABEL_SMOOTHING = 0.03


@dataclass(frozen=True)
class Schedule:
    steps: int
    batch: int
    learning_rate: float
    plain: bool = False
    """As the papers train: Adam at a constant rate, with no weight decay and no label smoothing."""


@dataclass(frozen=True)
class Run:
    checkpoint: Path
    """A run goes on from this file if it exists."""
    device: Device
    progress: Progress


def fit(
    network: nn.Module,
    item: Callable[[int], Item],
    schedule: Schedule,
    run: Run,
    validation: Sequence[Callable[[], Item]] = (),
) -> None:
    """Train on item 0, 1, 2 and so on. With validation items, end with the weights that had their least loss."""
    device = "cuda" if uses_cuda(run.device) else "cpu"
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    decay, smoothing = (0, 0) if schedule.plain else (0.05, _LABEL_SMOOTHING)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=decay, fused=True)
    state: dict[str, Any] = {"step": 0, "least": math.inf, "best": None}
    if run.checkpoint.exists():
        state = torch.load(run.checkpoint, device, weights_only=True)
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["optimizer"])

    for step in range(state["step"], schedule.steps):
        optimizer.param_groups[0]["lr"] = _learning_rate(schedule, step)
        batch = list(map_in_threads(item, range(step * schedule.batch, (step + 1) * schedule.batch)))
        optimizer.zero_grad()
        _loss(network.train(), batch, device, smoothing).backward()
        optimizer.step()
        if (step + 1) % -(-schedule.steps // _CHECKPOINTS) == 0 or step + 1 == schedule.steps:
            if validation and (loss := _validation_loss(network, validation, device)) < state["least"]:
                state |= {"least": loss, "best": copy.deepcopy(network.state_dict())}
            state |= {"step": step + 1, "network": network.state_dict(), "optimizer": optimizer.state_dict()}
            torch.save(state, saved := io.BytesIO())
            write_files(run.checkpoint.parent, {run.checkpoint.name: saved.getvalue()})
        run.progress("Training", (step + 1) / schedule.steps)
    if state["best"]:
        network.load_state_dict(state["best"])
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]


@contextmanager
def on_one_core() -> Iterator[None]:
    """For training a head, whose steps are so small that threads would mostly wait for each other."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with threadpool_limits(1):
            yield
    finally:
        torch.set_num_threads(threads)


def soft_cross_entropy(scores: Tensor, shares: Tensor, smoothing: float = 0) -> Tensor:
    shares = (1 - smoothing) * shares + smoothing * shares.mean(-1, keepdim=True)
    return -(shares * scores.float().log_softmax(-1)).sum() / shares.sum().clamp(min=1e-6)


def _learning_rate(schedule: Schedule, step: int) -> float:
    """Up over the first tenth, and down along a cosine."""
    done = (step + 0.5) / schedule.steps
    return schedule.learning_rate * (1 if schedule.plain else min(10 * done, (1 + math.cos(math.pi * done)) / 2))


def _loss(network: nn.Module, batch: Sequence[Item], device: str, smoothing: float) -> Tensor:
    images, shares = (torch.from_numpy(np.stack(part)).to(device) for part in zip(*batch, strict=True))
    with torch.autocast(device, torch.bfloat16, enabled=has_bfloat16(device)):
        return soft_cross_entropy(network(images), shares, smoothing)


@torch.no_grad()
def _validation_loss(network: nn.Module, items: Sequence[Callable[[], Item]], device: str) -> float:
    batches = (items[start : start + 32] for start in range(0, len(items), 32))
    return sum(len(b) * float(_loss(network.eval(), [load() for load in b], device, 0)) for b in batches) / len(items)
