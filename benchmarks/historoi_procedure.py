"""The HistoROI procedure, for timing: a 256 px patch at 10x for every 128 px of tissue, through fp32 ResNet18.

The weights are random, which does not change the time. Usage: historoi_procedure.py SLIDE
"""

import sys

import numpy as np
import openslide
import torch
from torchvision.models import resnet18
from torchvision.transforms.functional import to_tensor

PATCH_PX, STRIDE_PX, BATCH = 256, 128, 32


def main(path: str) -> None:
    slide = openslide.OpenSlide(path)
    to_10x = max(1, round(1 / float(slide.properties["openslide.mpp-x"])))
    level = slide.get_best_level_for_downsample(to_10x + 0.1)
    side, stride = round(PATCH_PX * to_10x / slide.level_downsamples[level]), STRIDE_PX * to_10x
    grey = np.asarray(slide.get_thumbnail([length // stride for length in slide.dimensions]).convert("L"))
    corners = (np.argwhere((grey > 20) & (grey < 240))[:, ::-1] * stride - stride // 2).tolist()
    network = resnet18(num_classes=6).eval()
    with torch.inference_mode():
        for start in range(0, len(corners), BATCH):
            patches = [slide.read_region(corner, level, (side, side)) for corner in corners[start : start + BATCH]]
            network(torch.stack([to_tensor(p.convert("RGB").resize((PATCH_PX, PATCH_PX))) for p in patches])).softmax(1)
    print(f"{len(corners)} patches")


if __name__ == "__main__":
    main(sys.argv[1])
