"""A sample of a model's training features. It gives a new organ its negatives without the original slides."""

from collections.abc import Sequence

import msgspec
import numpy as np

from histoscout.learning.examples import spread
from histoscout.learning.organs.samples import Samples
from histoscout.learning.organs.truth import Kind

BANK = "bank.msgpack"
ROWS_KEPT = 96  # of each kind on each slide
_STEPS = 255


class _Stored(msgspec.Struct):
    kind: Kind
    rows: int
    features: bytes
    """One byte each, from zero to `largest`."""
    largest: float


def bank_bytes(samples: Sequence[Samples]) -> bytes:
    stored = []
    for group in samples:
        rows = spread(group.features, ROWS_KEPT).astype(np.float32)
        largest = max(float(rows.max()), 1e-6)
        stored.append(
            _Stored(group.kind, len(rows), (rows * _STEPS / largest).round().astype(np.uint8).tobytes(), largest)
        )
    return msgspec.msgpack.encode(stored, order="deterministic")


def read_bank(content: bytes) -> list[Samples]:
    return [
        Samples(
            it.kind,
            (np.frombuffer(it.features, np.uint8).reshape(it.rows, -1) * (it.largest / _STEPS)).astype(np.float16),
            np.zeros((it.rows, 2), int),
        )
        for it in msgspec.msgpack.decode(content, type=list[_Stored])
    ]
