"""Which files a shared server may read."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import openslide

from histoscout.errors import SlideNotFound

_INDEX_BYTES = 4 << 20


def permitted_slide(given: str, folders: Sequence[Path]) -> Path:
    """The slide's real path, if all its files lie in the folders. The refusal does not tell what exists outside."""

    def inside(path: Path) -> bool:
        return any(Path(os.path.realpath(path)).is_relative_to(folder) for folder in folders)

    try:
        # Text first: on Windows, resolving another machine's share would already log in to it.
        if _is_share(given) <= any(Path(given).is_relative_to(folder) for folder in folders):
            path = Path(os.path.realpath(given))
            if inside(path) and path.is_file() and all(map(inside, _companions(path))):
                return path
    except (OSError, ValueError):
        pass
    raise SlideNotFound(f"There is no slide {given} in the folders that this server shares. Check the path.")


def _is_share(path: str) -> bool:
    return os.name == "nt" and Path(path).drive.startswith("\\\\")


def _companions(path: Path) -> Iterator[Path]:
    """The other files that OpenSlide may open for this one."""
    if path.suffix.lower() == ".mrxs":
        yield (index := path.with_suffix("") / "Slidedat.ini")
        yield from _named_in(index)
    elif (vendor := openslide.OpenSlide.detect_format(path)) == "dicom":
        yield from path.parent.iterdir()
    elif vendor == "trestle":
        yield path.with_suffix(".Full")
    elif vendor == "hamamatsu" and path.stat().st_size <= _INDEX_BYTES:
        yield from _named_in(path)


def _named_in(index: Path) -> Iterator[Path]:
    """The values of an index's keys for files, such as FILE_0 or ImageFile(1,0). No real one has an escape."""
    for value in re.findall(rb"(?im)^[^=\r\n]*(?:file|image)[^=\r\n]*=[ \t]*([^\r\n]*)", index.read_bytes()):
        if b"\\" in value:
            raise ValueError("an escape")
        yield index.parent / os.fsdecode(value).lstrip("/")
