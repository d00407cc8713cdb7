"""Turn the files and folders that a user names into a list of slides."""

import os
import re
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path

from histoscout.errors import HistoScoutError, SlideNotFound, SlideUnreadable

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
_SYSTEM_FOLDERS = (".", "$RECYCLE.BIN", "#recycle", "@eaDir", "lost+found", "System Volume Information")
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")  # beside slides, these are their labels and thumbnails
_OUR_PICTURES = re.compile(r"(tissue|organs)(-mask|-preview)?\.(png|jpg)|.*_mask_use\.png")


def find_slides(paths: Sequence[Path]) -> dict[Path, Path]:
    """Map each slide to a relative name that no other has: its path below the folder that was named."""
    names: dict[Path, Path] = {}
    for given in paths:
        path = Path(os.path.abspath(given))
        if not os.path.exists(path):
            raise SlideNotFound(f"There is no file or folder {given}. Check the path.")
        if not path.is_dir():
            names.setdefault(path, Path(path.name))
            continue
        found = _slides_in(path, SLIDE_SUFFIXES) or _slides_in(path, _PICTURE_SUFFIXES)
        if not found:
            raise SlideNotFound(f"{given} holds no slide files ({', '.join(sorted(SLIDE_SUFFIXES))}).")
        names.update({file: file.relative_to(path) for file in found})
    return told_apart(names)


def _slides_in(root: Path, suffixes: Collection[str]) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise SlideUnreadable(f"Cannot look into {error.filename}: {error.strerror}. Check its permissions.")

    slides: dict[Path | str, Path] = {}
    visited = {root.resolve()}
    for folder, subfolders, names in os.walk(root, onerror=refuse, followlinks=True):
        # Of several ways to one folder, the last here wins: the folder itself, before any link to it.
        ordered = sorted(subfolders, key=lambda name: (Path(folder, name).is_symlink(), name), reverse=True)
        real = {Path(folder, name).resolve(): name for name in ordered if not name.startswith(_SYSTEM_FOLDERS)}
        subfolders[:] = sorted(name for path, name in real.items() if path not in visited)
        visited.update(real)
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            if path.suffix.lower() in suffixes and not _OUR_PICTURES.fullmatch(path.name):
                slides.setdefault(_series_of(path) if path.suffix.lower() == ".dcm" else path, path)
    return list(slides.values())


def _series_of(path: Path) -> Path | str:
    """A DICOM slide has a file for each level, and any of them opens all."""
    from histoscout.slides.formats import open_reader

    try:
        with closing(open_reader(path)) as reader:
            return reader.fingerprint
    except HistoScoutError:  # it gets its error when its turn comes
        return path


def told_apart(names: dict[Path, Path]) -> dict[Path, Path]:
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
