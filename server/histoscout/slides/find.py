"""Turn the files and folders that a user names into a list of slides."""

import os
from collections.abc import Sequence
from pathlib import Path

from histoscout.errors import SlideNotFound

SLIDE_SUFFIXES = {
    ".bif",
    ".czi",
    ".dcm",
    ".mrxs",
    ".ndpi",
    ".scn",
    ".svs",
    ".svslide",
    ".tif",
    ".tiff",
    ".vms",
}


def find_slides(paths: Sequence[Path]) -> dict[Path, Path]:
    """Map each slide to a relative name that no other has: its path below the folder that was named."""
    names: dict[Path, Path] = {}
    for given in paths:
        path = Path(os.path.abspath(given))  # noqa: PTH100 - a link keeps its own name
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
            raise SlideNotFound(f"There is no file or folder {given}. Check the path.")
        if not path.is_dir():
            names.setdefault(path, Path(path.name))
            continue
        found = sorted(file for file in path.rglob("*") if _is_slide(file))
        if not found:
            raise SlideNotFound(f"{given} holds no slide files ({', '.join(sorted(SLIDE_SUFFIXES))}).")
        names.update({file: file.relative_to(path) for file in found})
    return _told_apart(names)


def _is_slide(path: Path) -> bool:
    return path.suffix.lower() in SLIDE_SUFFIXES and not path.name.startswith(".") and not path.is_dir()


def _told_apart(names: dict[Path, Path]) -> dict[Path, Path]:
    """Put parent folders in front of names that clash. Case does not count: many disks ignore it."""
    while True:
        holders: dict[str, list[Path]] = {}
        for path, name in names.items():
            holders.setdefault(str(name).casefold(), []).append(path)
        clashing = [path for paths in holders.values() if len(paths) > 1 for path in paths]
        longer = {path: _one_folder_more(path, names[path]) for path in clashing}
        if all(names[path] == name for path, name in longer.items()):
            return names
        names = names | longer


def _one_folder_more(path: Path, name: Path) -> Path:
    parts = [part.strip(":\\/").replace("\\", "-") for part in path.parts]  # a drive or share becomes a name
    return Path(*parts[-len(name.parts) - 1 :])
