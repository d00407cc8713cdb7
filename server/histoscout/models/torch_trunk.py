"""A model's trunk in PyTorch: on CUDA, and wherever the unrounded weights are wanted."""

import threading

import safetensors.torch
import torch

from histoscout.arrays import Floats, Pixels
from histoscout.models.networks import Trunk
from histoscout.models.store import TRUNK_WEIGHTS, Model


def load_trunk(model: Model) -> Trunk:
    trunk = Trunk(model.card)
    trunk.load_state_dict(safetensors.torch.load(model.read(TRUNK_WEIGHTS)))
    return trunk.eval()


class TorchTrunk:
    def __init__(self, model: Model, device: str, precision: str) -> None:
        self.device, self.precision = device, precision
        self._trunk = load_trunk(model).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._turn = threading.Lock()  # one call uses the whole device, while the other threads read

    def __call__(self, images: Pixels) -> Floats:
        reduced = torch.autocast(self.device, torch.float16, enabled=self.precision == "fp16")
        with self._turn, torch.inference_mode(), reduced:
            features: torch.Tensor = self._trunk(torch.tensor(images, device=self.device))
            return features.float().cpu().numpy()
