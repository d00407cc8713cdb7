"""Make a model for timing only: all of ResNet18, scanned densely in int8. It calls all tissue Stroma.

python benchmarks/full_resnet18.py FOLDER
"""

import sys
from pathlib import Path

import msgspec
import numpy as np

from histoscout.classes import STROMA
from histoscout.models.card import ResNet
from histoscout.models.export import export_files
from histoscout.models.head import Head
from histoscout.models.imagenet import RESNET18, imagenet_weights
from histoscout.models.networks import Trunk
from histoscout.models.store import load_model, save_model
from histoscout.slides.synthetic import draw_slide

about = {"name": "resnet18", "description": "Untrained, for timing only.", "metrics": (), "lineage": None}
card = msgspec.structs.replace(load_model().card, trunk=ResNet(stages=(2, 2, 2, 2)), **about)
trunk = Trunk(card)
trunk.take_weights(imagenet_weights(RESNET18))
bias = np.array([name == STROMA for name in card.classes], np.float32)
head = Head(((np.zeros((len(bias), card.trunk.features), np.float32), bias),))
save_model(card, export_files(trunk, head, [draw_slide()[600:1112, 600:1112]]), Path(sys.argv[1]))
