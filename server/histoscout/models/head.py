"""The last layers of a model, which turn a trunk's features into probabilities."""

from dataclasses import dataclass

import numpy as np
import safetensors.numpy

from histoscout.arrays import Floats


@dataclass(frozen=True)
class Head:
    """Linear layers, as (weight, bias), with ReLU between them."""

    layers: tuple[tuple[Floats, Floats], ...]

    @staticmethod
    def from_bytes(content: bytes) -> "Head":
        return Head.from_tensors(safetensors.numpy.load(content))

    @staticmethod
    def from_tensors(tensors: dict[str, Floats]) -> "Head":
        return Head(tuple((tensors[f"{n}.weight"], tensors[f"{n}.bias"]) for n in range(len(tensors) // 2)))

    def to_bytes(self) -> bytes:
        return safetensors.numpy.save(self.tensors())

    def tensors(self) -> dict[str, Floats]:
        tensors: dict[str, Floats] = {}
        for n, (weight, bias) in enumerate(self.layers):
            tensors |= {f"{n}.weight": weight, f"{n}.bias": bias}
        return tensors

    def probabilities(self, features: Floats) -> Floats:
        x = features.reshape(-1, features.shape[-1])
        for n, (weight, bias) in enumerate(self.layers):
            x = (np.maximum(x, 0) if n else x) @ weight.T + bias
        x = np.ascontiguousarray(x.T)  # NumPy is slow to reduce along a short last axis
        x = np.exp(x - x.max(0))
        return np.reshape((x / x.sum(0)).T, (*features.shape[:-1], len(x)))
