"""A model made ready to run, on the best device at hand."""

import ctypes
import functools
import sys
from dataclasses import dataclass
from typing import Protocol, get_args

import numpy as np
from safetensors import SafetensorError

from histoscout.arrays import Floats, Pixels
from histoscout.errors import DeviceUnavailable, ModelInvalid
from histoscout.models.card import Device
from histoscout.models.head import Head
from histoscout.models.reference import Reference
from histoscout.models.store import HEAD_WEIGHTS, KIND_WEIGHTS, REFERENCE, TRUNK_GRAPH, TRUNK_GRAPH_WEIGHTS, Model


class RunningTrunk(Protocol):
    device: str
    precision: str

    def __call__(self, images: Pixels) -> Floats:
        """(N, height, width, RGB) to (N, rows, columns, features). Safe to call from several threads."""


@dataclass(frozen=True)
class Predictor:
    model: Model
    trunk: RunningTrunk
    head: Head
    reference: Reference | None
    kinds: Head | None
    """Tells an artifact's kind, in the order of ARTIFACT_KINDS."""


_recent: dict[tuple[str, Device, bool], Predictor] = {}
_RECENT_MODELS = 3


def load_predictor(model: Model, device: Device = "auto", fp32: bool = False) -> Predictor:
    """`fp32` asks for the unrounded network, which is several times slower. Recent models stay loaded."""
    key = model.fingerprint, device, fp32
    predictor = _recent.pop(key, None) or _load(model, device, fp32)
    _recent[key] = predictor
    for stale in list(_recent)[:-_RECENT_MODELS]:
        del _recent[stale]
    return predictor


def _load(model: Model, device: Device, fp32: bool) -> Predictor:
    card = model.card
    try:
        reference = Reference.from_bytes(model.read(REFERENCE)) if REFERENCE in card.sha256 else None
        kinds = Head.from_bytes(model.read(KIND_WEIGHTS)) if KIND_WEIGHTS in card.sha256 else None
        predictor = Predictor(
            model, load_running_trunk(model, device, fp32), Head.from_bytes(model.read(HEAD_WEIGHTS)), reference, kinds
        )
        outputs = predictor.head.probabilities(np.zeros(card.trunk.features, np.float32))
        if len(outputs) != len(card.classes):
            raise ValueError(f"it has {len(outputs)} outputs for {len(card.classes)} classes")
    except (KeyError, RuntimeError, SafetensorError, TypeError, ValueError) as error:
        raise ModelInvalid(f"Cannot load the model in {model.folder}: {error}. Restore its folder.") from error
    return predictor


def load_running_trunk(model: Model, device: Device, fp32: bool = False) -> RunningTrunk:
    if (cuda := uses_cuda(device)) or fp32:
        from histoscout.models.torch_trunk import TorchTrunk

        return TorchTrunk(model, "cuda" if cuda else "cpu", "fp32" if fp32 else "fp16")
    from histoscout.models.openvino_trunk import OpenVinoTrunk

    return OpenVinoTrunk(model.read(TRUNK_GRAPH), model.read(TRUNK_GRAPH_WEIGHTS), model.card.cpu_precision)


def uses_cuda(device: Device) -> bool:
    if device not in get_args(Device):
        raise DeviceUnavailable(f"'{device}' is not a device. Choose one of {', '.join(get_args(Device))}.")
    if device == "cuda" and not has_cuda():
        raise DeviceUnavailable("PyTorch finds no CUDA device here. Leave --device out to use the CPU.")
    return device != "cpu" and has_cuda()


@functools.cache
def has_cuda() -> bool:
    """Ask NVIDIA's driver first, so that a machine without one never pays for importing torch."""
    try:
        if ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1").cuInit(0) != 0:
            return False
    except OSError:
        return False
    import torch

    try:  # a GPU can be present and yet too old for this build of PyTorch
        return bool(torch.cuda.is_available() and torch.ones(1, device="cuda").sum() == 1)
    except RuntimeError:
        return False
