"""The MMO-Net procedure, for timing only: its weights are random, which costs the same as trained ones.

Every 448 µm of tissue, a tile set at 5x and 1.25x goes through seven models of two fp32 DenseNet-121s.
"""

import sys

import numpy as np
import openslide
import torch
from torchvision.models import densenet121

from histoscout.slides.slide import open_slide
from histoscout.slides.tissue_mask import read_overview

ORGANS, TILE_PX, STEP_UM, BATCH = 7, 224, 448, 16


def read_tile(slide: openslide.OpenSlide, x: float, y: float, downsample: float) -> np.ndarray:
    level = slide.get_best_level_for_downsample(downsample)
    side, reach = round(TILE_PX * downsample / slide.level_downsamples[level]), TILE_PX * downsample / 2
    tile = slide.read_region((round(x - reach), round(y - reach)), level, (side, side))
    return np.asarray(tile.convert("RGB").resize((TILE_PX, TILE_PX)))


def main(path: str) -> None:
    with open_slide(path) as ours:
        view, mpp, step = ours.view(1.0), ours.mpp[0], STEP_UM // 16
        tissue = read_overview(view, view.box.over(16)).tissue
    centres = (np.argwhere(tissue[step // 2 :: step, step // 2 :: step])[:, ::-1] + 0.5) * STEP_UM / mpp
    models = [[densenet121(num_classes=2).eval() for _ in range(2)] for _ in range(ORGANS)]
    with openslide.OpenSlide(path) as slide, torch.inference_mode():
        for start in range(0, len(centres), BATCH):
            batch = centres[start : start + BATCH]
            tiles = [np.stack([read_tile(slide, x, y, scale / mpp) for x, y in batch]) for scale in (2, 8)]
            inputs = [torch.from_numpy(part).permute(0, 3, 1, 2).contiguous() / 255 for part in tiles]
            for branches in models:  # two last layers added are one layer on the joined features
                sum(branch(images) for branch, images in zip(branches, inputs, strict=True)).softmax(1)
    print(f"{len(centres)} tile sets")


if __name__ == "__main__":
    main(sys.argv[1])
