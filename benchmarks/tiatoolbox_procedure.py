"""TIAToolbox's PatchPredictor with ResNet18, at HistoROI's patch size and stride, for timing.

The weights are random, which does not change the time. Usage: tiatoolbox_procedure.py SLIDE
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from tiatoolbox.models.architecture.vanilla import CNNModel
from tiatoolbox.models.engine.io_config import IOPatchPredictorConfig
from tiatoolbox.models.engine.patch_predictor import PatchPredictor


def to_floats(patch: np.ndarray) -> np.ndarray:
    return patch.astype(np.float32) / 255


def main(path: str) -> None:
    model = CNNModel("resnet18", num_classes=6)
    model.preproc_func = to_floats
    layout = IOPatchPredictorConfig(
        input_resolutions=[{"units": "mpp", "resolution": 1.0}], patch_input_shape=(256, 256), stride_shape=(128, 128)
    )
    with tempfile.TemporaryDirectory() as folder:
        predictor = PatchPredictor(model, batch_size=32, verbose=False)
        predictor.run([Path(path)], ioconfig=layout, patch_mode=False, save_dir=Path(folder, "out"), output_type="zarr")


if __name__ == "__main__":
    main(sys.argv[1])
