"""Dice of usable-tissue masks against truth masks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from histoscout.arrays import Mask
from histoscout.errors import InvalidInput
from histoscout.results import Output

_SUFFIXES = (".png", ".tif", ".tiff", ".bmp")
_HISTOQC_SUFFIX = "_mask_use"
_ROUNDING_PX = 2


@dataclass(frozen=True)
class MaskScores:
    dice: dict[str, list[float]]
    """For each slide, one score for each folder."""
    left_out: dict[str, str]
    """For each other slide, why."""

    @property
    def means(self) -> list[float]:
        return np.mean(list(self.dice.values()), 0).tolist()


def dice(first: Mask, second: Mask) -> float:
    return 2 * np.count_nonzero(first & second) / (np.count_nonzero(first) + np.count_nonzero(second))


def score_masks(truth: Path, folders: Sequence[Path]) -> MaskScores:
    """Only slides that have a mask in every folder are scored, so that the folders can be compared."""
    found, scores, left_out = [_masks_in(folder) for folder in folders], {}, {}
    for name, path in _masks_in(truth).items():
        matches = [_match(name, masks) for masks in found]
        if None in matches:
            left_out[name] = f"no mask in {folders[matches.index(None)]}"
        elif not (true := _read(path)).any():
            left_out[name] = "no true tissue"
        else:
            scores[name] = [dice(*_aligned(true, _read(match), match)) for match in matches if match]
    if not scores:
        raise InvalidInput(f"No mask in {truth} has tissue and a namesake in each other folder. Check their names.")
    return MaskScores(scores, left_out)


def _masks_in(folder: Path) -> dict[str, Path]:
    """By slide. In HistoScout's and HistoQC's result folders, other pictures lie beside the masks."""
    files = sorted(path for path in folder.rglob("[!.]*") if path.suffix.lower() in _SUFFIXES)
    ours = [path for path in files if path.name == Output.MASK and not path.parent.name.startswith("previous-")]
    masks: dict[str, Path] = {}
    for path in ours or [path for path in files if path.stem.endswith(_HISTOQC_SUFFIX)] or files:
        name = path.parent.name if ours else path.stem.removesuffix(_HISTOQC_SUFFIX)
        if masks.setdefault(name, path) != path:
            raise InvalidInput(f"{masks[name]} and {path} are masks for slides of one name. Rename one.")
    if not masks:
        raise InvalidInput(f"There are no masks in {folder}. Give a folder of PNG or TIFF files.")
    return masks


def _match(name: str, masks: dict[str, Path]) -> Path | None:
    """Either name may go on, after a dot, with a slide's suffix or identifier."""
    if name in masks:
        return masks[name]
    close = [path for other, path in masks.items() if other.startswith(f"{name}.") or name.startswith(f"{other}.")]
    if len(close) > 1:
        raise InvalidInput(f"Both {close[0]} and {close[1]} could be the mask for {name}. Rename or remove one.")
    return close[0] if close else None


def _read(path: Path) -> Mask:
    try:
        with Image.open(path) as image:
            return np.asarray(image.convert("L")) > 0
    except (OSError, Image.DecompressionBombError) as error:
        raise InvalidInput(f"{path} is not an image that can be read. Mend or remove it.") from error


def _aligned(true: Mask, mask: Mask, path: Path) -> tuple[Mask, Mask]:
    if np.abs(np.subtract(true.shape, mask.shape)).max() <= _ROUNDING_PX:
        height, width = np.minimum(true.shape, mask.shape)
        return true[:height, :width], mask[:height, :width]
    down, across = np.divide(mask.shape, true.shape)
    if abs(down / across - 1) > 0.03:
        raise InvalidInput(f"{path} has other proportions than its truth mask. Both must show the whole slide.")
    return true, cv2.resize(mask.view(np.uint8), true.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT) > 0
