"""One organ's head. It stands alone, so no other organ's training can change its scores."""

from dataclasses import dataclass

import numpy as np
import safetensors.numpy

from histoscout.arrays import Floats
from histoscout.models.head import Head
from histoscout.models.reference import unit_rows

_FADE = 0.25  # this far beyond the limit, as a share of it, the head has wholly declined


@dataclass(frozen=True)
class OrganHead:
    layers: Head
    """Its second output is the organ's calibrated probability."""
    centre: Floats
    prototypes: Floats
    """Typical directions from `centre` of the organ's features at the highest magnification.

    A wider view would make a small organ unfamiliar wherever it lies in other tissue.
    """
    limit: Floats
    """The distance from the nearest prototype beyond which the head declines."""

    @staticmethod
    def from_bytes(content: bytes) -> "OrganHead":
        tensors = {name: array.astype(np.float32) for name, array in safetensors.numpy.load(content).items()}
        own = [tensors.pop(name) for name in ("centre", "prototypes", "limit")]
        return OrganHead(Head.from_tensors(tensors), *own)

    def to_bytes(self) -> bytes:
        own = {"centre": self.centre, "prototypes": self.prototypes, "limit": self.limit}
        return safetensors.numpy.save(
            {name: array.astype(np.float32) for name, array in (self.layers.tensors() | own).items()}
        )

    def distance(self, features: Floats) -> Floats:
        return 1 - (unit_rows(features[:, : len(self.centre)] - self.centre) @ self.prototypes.T).max(1)

    def score(self, features: Floats) -> Floats:
        familiar = np.clip(1 - (self.distance(features) / self.limit - 1) / _FADE, 0, 1)
        return self.layers.probabilities(features)[:, 1] * familiar


def head_file(index: int) -> str:
    return f"head-{index}.safetensors"
