"""Train a dense model from ImageNet weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn

from histoscout.learning.mosaics import Mosaics
from histoscout.learning.tiles import Tile
from histoscout.models.card import Card
from histoscout.models.networks import Trunk, new_head
from histoscout.progress import Progress, no_progress

IMAGENET_RESNET18 = "timm/resnet18.tv_in1k"
_HIDDEN_FEATURES = 128
_CHECKPOINT_STEPS = 100


@dataclass(frozen=True)
class Recipe:
    steps: int = 3000
    batch: int = 12
    learning_rate: float = 1e-3
    seed: int = 0


def train_dense(
    card: Card, tiles: Sequence[Tile], recipe: Recipe, checkpoint: Path, progress: Progress = no_progress
) -> tuple[Trunk, nn.Sequential]:
    """Return the trained trunk and head. A run goes on from `checkpoint` if that exists."""
    torch.manual_seed(recipe.seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    trunk, head = Trunk(card), new_head(card.trunk.features, _HIDDEN_FEATURES, len(card.classes))
    trunk.take_weights(load_file(hf_hub_download(IMAGENET_RESNET18, "model.safetensors")))
    network = nn.Sequential(trunk, head).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, recipe.learning_rate, recipe.steps, pct_start=0.1)
    parts = {"network": network, "optimizer": optimizer, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint, device, weights_only=True).items():
            parts[name].load_state_dict(state)

    mosaics = Mosaics(tiles, card.classes, card.scan.cell_px, recipe.seed)
    for step in range(schedule.last_epoch, recipe.steps):
        batch = [mosaics[step * recipe.batch + n] for n in range(recipe.batch)]
        images, shares = (torch.from_numpy(np.stack(part)).to(device) for part in zip(*batch, strict=True))
        with torch.autocast(device, torch.bfloat16, enabled=_has_bfloat16(device)):
            scores = network(images)
        loss = nn.functional.cross_entropy(scores.float().flatten(0, 2), shares.flatten(0, 2), label_smoothing=0.03)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        if (step + 1) % _CHECKPOINT_STEPS == 0:
            partial = checkpoint.with_suffix(".partial")
            torch.save({name: part.state_dict() for name, part in parts.items()}, partial)
            partial.replace(checkpoint)
        progress("Training", (step + 1) / recipe.steps)
    network.to("cpu", memory_format=torch.contiguous_format).eval()
    return trunk, head


def _has_bfloat16(device: str) -> bool:
    """Without hardware for it, bfloat16 is emulated and slower than 32 bits."""
    return torch.cuda.is_bf16_supported(False) if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
