"""A slide's identity. Labels are stored under it, so the way it is computed must never change."""

import hashlib
from pathlib import Path

_SAMPLES = 32
_SAMPLE_BYTES = 64 * 1024


def fingerprint_of_file(path: Path) -> str:
    """Hash the file's size and 2 MB taken evenly from its first byte to its last."""
    size = path.stat().st_size
    if not path.is_file():
        raise ValueError("it is not a file")
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        for sample in range(_SAMPLES):
            file.seek(max(0, size - _SAMPLE_BYTES) * sample // (_SAMPLES - 1))
            digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:32]
