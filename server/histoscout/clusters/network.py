"""The encoder in PyTorch, from which it is compiled."""

import timm
import torch
from torch import Tensor, nn

from histoscout.models.imagenet import EFFICIENTNET_B0, imagenet_weights


class Block2(nn.Module):
    """From images (N, height, width, RGB in 0..255) to features (N, 1, 1, 40)."""

    def __init__(self) -> None:
        super().__init__()
        whole = timm.create_model("efficientnet_b0")
        whole.load_state_dict(imagenet_weights(EFFICIENTNET_B0))
        self.layers = nn.Sequential(whole.conv_stem, whole.bn1, *whole.blocks[:3], nn.AdaptiveAvgPool2d(1))
        self.mean, self.std = (
            nn.Buffer(255 * torch.tensor(whole.pretrained_cfg[name]).view(1, 3, 1, 1)) for name in ("mean", "std")
        )

    def forward(self, images: Tensor) -> Tensor:
        return self.layers((images.permute(0, 3, 1, 2).float() - self.mean) / self.std).permute(0, 2, 3, 1)
