"""MMO-Net as its paper has it: for each organ, a DenseNet-121 for each magnification of a tile set."""

import threading
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn
from torchvision.models import densenet121

from histoscout.arrays import Floats, Mask, Pixels
from histoscout.models.card import Card, Device
from histoscout.models.networks import has_bfloat16
from histoscout.models.predictor import uses_cuda
from histoscout.models.store import Model
from histoscout.organs.scorer import input_views
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide
from histoscout.slides.view import View

TILE_PX = 224
_BATCH = 8


class OrganNetwork(nn.Module):
    """From tile sets (N, magnifications, height, width, RGB in 0..255) to scores (N, no and yes)."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.branches = nn.ModuleList(densenet121().features for _ in card.inputs)
        self.joined = nn.Linear(1024 * len(card.inputs), 2)
        self.mean, self.std = (nn.Buffer(255 * torch.tensor(v)) for v in (card.inputs[0].mean, card.inputs[0].std))

    def forward(self, tile_sets: Tensor) -> Tensor:
        x = ((tile_sets.float() - self.mean) / self.std).permute(1, 0, 4, 2, 3)
        return self.joined(torch.cat([branch(x[n]).relu().mean((2, 3)) for n, branch in enumerate(self.branches)], 1))


def tile_boxes(card: Card, column: int, row: int) -> list[Box]:
    """A tile set: for each input, the tile that has this cell in its middle."""
    centres = (np.array([column + 0.5, row + 0.5]) * card.cell_um / item.mpp for item in card.inputs)
    return [Box(int(x) - TILE_PX // 2, int(y) - TILE_PX // 2, TILE_PX, TILE_PX) for x, y in centres]


def read_tile_set(views: Sequence[View], boxes: Sequence[Box]) -> Pixels:
    return np.stack([view.read(box) for view, box in zip(views, boxes, strict=True)])


@dataclass
class TileSetScorer:
    card: Card
    networks: dict[str, OrganNetwork]
    device: str
    precision: str = field(init=False)

    def __post_init__(self) -> None:
        self.precision = "bf16" if has_bfloat16(self.device) else "fp32"
        self._turn = threading.Lock()
        for network in self.networks.values():
            network.eval().to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def scores(self, slide: Slide, wanted: Mask, organs: Sequence[str], progress: Progress) -> Floats:
        views, sets = input_views(slide, self.card), [tile_boxes(self.card, x, y) for y, x in np.argwhere(wanted)]
        for n, view in enumerate(views):
            view.require(boxes[n] for boxes in sets)

        def score(start: int) -> Floats:
            batch = torch.from_numpy(np.stack([read_tile_set(views, b) for b in sets[start : start + _BATCH]]))
            reduced = torch.autocast(self.device, torch.bfloat16, self.precision == "bf16")
            with self._turn, torch.inference_mode(), reduced:
                scores = torch.stack([self.networks[name](batch.to(self.device)) for name in organs], 1)
                return scores.float().softmax(2)[..., 1].cpu().numpy()

        found = []
        with closing(map_in_threads(score, range(0, len(sets), _BATCH))) as batches:
            for batch in batches:
                found.append(batch)
                progress("Finding organs", min(1, len(found) * _BATCH / len(sets)))
        return np.concatenate(found)


def network_file(index: int) -> str:
    return f"network-{index}.safetensors"


def load_networks(model: Model, device: Device) -> TileSetScorer:
    networks = {name: OrganNetwork(model.card) for name in model.card.classes}
    for n, network in enumerate(networks.values()):
        network.load_state_dict(safetensors.torch.load(model.read(network_file(n))))
    return TileSetScorer(model.card, networks, "cuda" if uses_cuda(device) else "cpu")
