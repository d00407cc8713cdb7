"""Write files so that nobody ever sees half of one."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from histoscout.errors import CannotWrite


class Versioned(msgspec.Struct):
    """All that is read of stored data until its format is known."""

    format_version: int


def to_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Make the folder, and explain any failure to write in it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise CannotWrite(f"Cannot write in {folder}: {error.strerror}. Check the folder and its disk.") from error


def write_files(folder: Path, files: dict[str, bytes], alone: bool = False) -> None:
    """Write every file under a hidden name, and only then give each its own name, in order.

    The last file vouches for the others, so its old version goes before any of them changes. A writer that is
    `alone` with these names also clears the drafts that a killed one has left.
    """
    drafts = {name: folder / f".{name[:40]}.{uuid.uuid4().hex}.partial" for name in files}
    with writing_to(folder):
        try:
            for left in [draft for name in files if alone for draft in folder.glob(f".{name}.*.partial")]:
                left.unlink(missing_ok=True)
            for name, draft in drafts.items():
                draft.write_bytes(files[name])
            if len(files) > 1:
                (folder / list(files)[-1]).unlink(missing_ok=True)
            for name, draft in drafts.items():
                draft.replace(folder / name)
        finally:
            for draft in drafts.values():
                draft.unlink(missing_ok=True)


def drop_oldest(folder: Path, most: int) -> None:
    """Past `most` files, keep the newest nine tenths of that, so that this seldom has to look at each."""
    if len(files := list(folder.iterdir())) > most:
        for file in sorted(files, key=lambda file: -file.stat().st_mtime_ns)[most * 9 // 10 :]:
            file.unlink(missing_ok=True)
