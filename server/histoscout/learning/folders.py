"""Labelled tiles in class folders: our own export, CRC-100K, Kather 2016, or a lab's."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from histoscout import classes
from histoscout.errors import InvalidInput
from histoscout.labels.names import IGNORE, ClassNames
from histoscout.learning.examples import MPP, Example, Sample
from histoscout.slides.readers import on_glass
from histoscout.tables import read_table, read_text

_CRC_100K = {  # the HistoROI paper's mapping
    "ADI": classes.ADIPOSE,
    "BACK": classes.GLASS,
    "DEB": classes.MISCELLANEOUS,
    "LYM": classes.LYMPHOCYTES,
    "MUC": classes.MISCELLANEOUS,
    "MUS": classes.STROMA,
    "NORM": classes.EPITHELIUM,
    "STR": classes.STROMA,
    "TUM": classes.EPITHELIUM,
}
_KATHER_2016 = {
    "01_TUMOR": classes.EPITHELIUM,
    "02_STROMA": classes.STROMA,
    "03_COMPLEX": IGNORE,  # its tiles mix several classes
    "04_LYMPHO": classes.LYMPHOCYTES,
    "05_DEBRIS": classes.MISCELLANEOUS,
    "06_MUCOSA": classes.EPITHELIUM,
    "07_ADIPOSE": classes.ADIPOSE,
    "08_EMPTY": classes.GLASS,
}
_KNOWN_MPP = dict.fromkeys(_CRC_100K, 0.5) | dict.fromkeys(_KATHER_2016, 0.495)
_SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff")
_MANIFEST = {"file": ["file"], "case": ["case", "fingerprint", "slide"], "mpp": ["mpp"]}
_SIDE_RANGE_PX = (16, 2048)


def folder_examples(
    root: Path, mpp: float | None = None, class_map: Mapping[str, str] | None = None
) -> tuple[list[Example], list[str]]:
    """Return the tiles below `root/<class>/`, and sentences about those that cannot be used.

    A tile's case comes from `manifest.csv`, its subfolder, or a Kather slide's name. Otherwise it is empty.
    """
    if not root.is_dir():
        raise InvalidInput(f"There is no folder {root}. Check the path.")
    names, listed = ClassNames(_CRC_100K | _KATHER_2016 | dict(class_map or {})), _read_manifest(root)
    examples, unused = [], []
    for folder in sorted(path for path in root.iterdir() if path.is_dir() and not path.name.startswith(".")):
        files = sorted(path for path in folder.rglob("[!.]*") if path.suffix.lower() in _SUFFIXES)
        label = names(folder.name)
        if label is None and files:
            unused.append(f"{len(files)} tiles in '{folder.name}', which is not a known class. Use --map.")
        if label is None or label == IGNORE:
            continue
        also = classes.ARTIFACT if folder.name.upper() == "BACK" else None  # the paper counts glass as artifact
        for file in files:
            case, stated = listed.get(file.relative_to(root).as_posix(), ("", None))
            size = mpp if mpp is not None else stated or _KNOWN_MPP.get(folder.name.upper())
            if size is None or not 0 < size < 100:
                raise InvalidInput(f"Give the pixel size of the tiles in {folder}, in µm/px, with --mpp.")
            load = partial(_load, file, size / MPP, label)
            examples.append(Example(label, case or _case_of(file.relative_to(folder)), "tile", load, also))
    if not examples:
        raise InvalidInput(" ".join([f"{root} has no tiles in folders that are named after classes.", *unused]))
    return examples, unused


def _read_manifest(root: Path) -> dict[str, tuple[str, float | None]]:
    if not (path := root / "manifest.csv").exists():
        return {}
    if (rows := read_table(read_text(path), path.name, _MANIFEST, ["file"])) is None:
        raise InvalidInput(f"{path} has no column 'file'. Add it, with each tile's path below {root.name}.")
    return {
        row.cells["file"].replace("\\", "/"): (
            row.cells.get("case", ""),
            row.number("mpp") if row.cells.get("mpp") else None,
        )
        for row in rows
    }


def _case_of(file: Path) -> str:
    if len(file.parts) > 1:
        return file.parts[0]
    return named[0] if (named := re.search(r"CRC-Prim-HE-\d\d", file.name)) else ""


def _load(file: Path, scale: float, label: str) -> Sample:
    try:
        with Image.open(file) as image:
            size = round(image.width * scale), round(image.height * scale)
            if min(size) < _SIDE_RANGE_PX[0] or max(size) > _SIDE_RANGE_PX[1]:
                raise InvalidInput(f"{file} is not 16 to 2,048 µm across. Check its pixel size.")
            pixels = on_glass(image.convert("RGBA").resize(size, Image.Resampling.LANCZOS))
    except (OSError, Image.DecompressionBombError) as error:
        raise InvalidInput(f"{file} is not an image that can be read. Mend or remove it.") from error
    return Sample(pixels, np.full(pixels.shape[:2], classes.LABEL_CLASSES.index(label), np.uint8))
