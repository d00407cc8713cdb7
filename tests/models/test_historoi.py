import csv
import io
import os

import numpy as np
import pytest
import torch
from torchvision.models import resnet18
from torchvision.transforms.functional import to_tensor

from histoscout.analysis.spots import classify_patches
from histoscout.errors import ModelInvalid
from histoscout.models.historoi import import_checkpoint
from histoscout.models.predictor import load_predictor
from histoscout.models.store import list_models
from histoscout.results import Output
from histoscout.tissue import classify_tissue
from tests.helpers import write_tiff

AUTHORS_ORDER = ["Epithelium", "Stroma", "Adipose", "Artifact", "Miscellaneous", "Lymphocytes"]


def test_an_imported_checkpoint_gives_torchvisions_probabilities(own_home, tmp_path, drawing):
    torch.manual_seed(0)
    pixels = drawing[500:1524, 700:1468]
    network = resnet18(num_classes=6)
    with torch.no_grad():  # fit the batch norms, so that random weights tell patches apart
        for _ in range(20):
            network(torch.stack([to_tensor(pixels[y : y + 128, :128].copy()) for y in range(0, 1024, 128)]))
    torch.save(network.eval().state_dict(), tmp_path / "model_6.pt")
    model = import_checkpoint(tmp_path / "model_6.pt", "authors")

    result = classify_tissue(write_tiff(tmp_path / "a.tif", pixels), model="authors", device="cpu")
    rows = list(csv.DictReader(io.StringIO(result.files[Output.PATCHES].decode())))
    padded = np.pad(pixels, ((128, 128), (128, 128), (0, 0)), constant_values=255)
    patches = [padded[int(float(row["y"])) :, int(float(row["x"])) :][:256, :256].copy() for row in rows]
    with torch.no_grad():
        expected = network(torch.stack([to_tensor(patch) for patch in patches])).softmax(1).numpy()

    assert len(rows) == 48 and expected.std(0).max() > 0.01
    assert np.array([[float(row[name]) for name in AUTHORS_ORDER] for row in rows]) == pytest.approx(expected, abs=2e-5)
    assert np.array(list(classify_patches(load_predictor(model, "cpu"), patches))) == pytest.approx(expected, abs=2e-5)


def test_a_checkpoint_cannot_run_code(own_home, tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save(MakesAFolder(), tmp_path / "a.pt")
    with pytest.raises(ModelInvalid, match="plain weights"):
        import_checkpoint(tmp_path / "a.pt", "a")
    assert not (tmp_path / "ran").exists()


def test_another_network_is_refused_and_leaves_nothing(own_home, tmp_path):
    torch.save(resnet18(num_classes=9).state_dict(), tmp_path / "a.pt")
    with pytest.raises(ModelInvalid, match="6 outputs"):
        import_checkpoint(tmp_path / "a.pt", "a")
    assert all(model.is_bundled for model in list_models())
