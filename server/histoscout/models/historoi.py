"""Import a checkpoint in the form that the HistoROI authors publish."""

import os
from pathlib import Path

import torch
from safetensors.torch import load_file
from torchvision.models import resnet18

from histoscout.classes import ADIPOSE, ARTIFACT, EPITHELIUM, LYMPHOCYTES, MISCELLANEOUS, STROMA
from histoscout.errors import ModelInvalid, ModelNotFound
from histoscout.models.card import Card, Input, PatchScan, ResNet, Source
from histoscout.models.export import export_files, export_head
from histoscout.models.networks import Trunk
from histoscout.models.store import Model, check_new_name, save_model, user_store

CLASS_ORDER = (EPITHELIUM, STROMA, ADIPOSE, ARTIFACT, MISCELLANEOUS, LYMPHOCYTES)


def import_checkpoint(path: Path, name: str) -> Model:
    check_new_name(name)
    network = _load(path)
    card = Card(
        name=name,
        description=f"A HistoROI ResNet18 checkpoint, imported from {path.name}.",
        classes=CLASS_ORDER,
        inputs=(Input(mpp=1.0, mean=(0, 0, 0), std=(1, 1, 1)),),
        scan=PatchScan(cell_px=128, halo_px=64),
        trunk=ResNet(stages=(2, 2, 2, 2)),
        cpu_precision="fp32",
        training_data=(
            Source(
                name="Not recorded in the checkpoint. The HistoROI authors trained on 50 BRIGHT breast slides.",
                credit="Patil et al. 2023, doi:10.1016/j.jpi.2023.100306",
                terms="Those of the checkpoint's source.",
            ),
        ),
        limits=("It has no class for glass, which the HistoROI authors count as Artifact.",),
        terms="Those of the checkpoint's source.",
    )
    trunk = Trunk(card)
    trunk.take_weights(network.state_dict())
    return save_model(card, export_files(trunk, export_head(network), calibration=None), user_store())


def _load(path: Path) -> torch.nn.Module:
    if not os.path.isfile(path):
        raise ModelNotFound(f"There is no file {path}. Check the path.")
    network: torch.nn.Module = resnet18(num_classes=len(CLASS_ORDER))
    advice = "Give the state dict of a torchvision ResNet18 with 6 outputs, such as HistoROI's model_6.pt."
    try:
        state = load_file(path) if path.suffix == ".safetensors" else torch.load(path, "cpu", weights_only=True)
    except Exception as error:  # the unpickler fails in every way on files that are not checkpoints
        raise ModelInvalid(f"{path.name} is not a file of plain weights. {advice}") from error
    try:
        network.load_state_dict(state)
    except (AttributeError, RuntimeError, TypeError) as error:
        raise ModelInvalid(f"{path.name} holds the weights of another network. {advice}") from error
    if not all(tensor.isfinite().all() for tensor in network.state_dict().values()):
        raise ModelInvalid(f"{path.name} holds weights that are not numbers. Download or train it again.")
    return network
