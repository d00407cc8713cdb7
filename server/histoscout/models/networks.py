"""The networks in PyTorch. Training and CUDA use them; the CPU path runs a compiled copy of the trunk."""

import torch
from torch import Tensor, nn
from torchvision.models import densenet121, resnet

from histoscout.models.card import Card, DenseNet, DenseScan


class Trunk(nn.Module):
    """Turns images (N, height, width, RGB in 0..255) into features (N, rows, columns, channels).

    A dense trunk describes each cell, and a patch trunk the whole image as one cell. An organ trunk serves several
    magnifications, so it describes every 16 pixels. The weights have torchvision's names.
    """

    mean: Tensor
    std: Tensor

    def __init__(self, card: Card) -> None:
        super().__init__()
        if isinstance(card.trunk, DenseNet):
            self.features = densenet121().features[:10]
            self.features.transition3.conv = self.features.transition3.pool = nn.Identity()
        else:
            stages = card.trunk.stages
            full = resnet.ResNet(resnet.BasicBlock, [*stages, 1, 1][:4])
            full.conv1.stride = (card.trunk.stem_stride,) * 2
            for name in ["conv1", "bn1", "relu", "maxpool", *(f"layer{n + 1}" for n in range(len(stages)))]:
                self.add_module(name, getattr(full, name))
            if not isinstance(card.scan, DenseScan):
                self.pool = full.avgpool
            elif card.scan.cell_px > card.trunk.stride_px:
                self.pool = nn.AvgPool2d(card.scan.cell_px // card.trunk.stride_px)
        for name, values in (("mean", card.inputs[0].mean), ("std", card.inputs[0].std)):
            self.register_buffer(name, 255 * torch.tensor(values).view(1, 3, 1, 1), persistent=False)

    def forward(self, images: Tensor) -> Tensor:
        x = (images.permute(0, 3, 1, 2).float() - self.mean) / self.std
        for layer in self.children():
            x = layer(x)
        return x.permute(0, 2, 3, 1)

    def take_weights(self, state: dict[str, Tensor]) -> None:
        """Load the part of a state dict that this trunk has layers for."""
        wanted = self.state_dict()
        self.load_state_dict({name: value for name, value in state.items() if name in wanted})


def new_head(features: int, hidden: int, classes: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(features, hidden), nn.ReLU(), nn.Linear(hidden, classes))


def has_bfloat16(device: str) -> bool:
    """Without hardware for it, bfloat16 is emulated and slower than 32 bits."""
    return torch.cuda.is_bf16_supported(False) if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
