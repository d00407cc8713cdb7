import itertools

import cv2
import numpy as np
import pytest

from histoscout.classes import COLORS, TISSUE_CLASSES

# How linear RGB looks without each kind of cone (Machado, Oliveira and Fernandes, 2009).
VISION = {
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


@pytest.mark.parametrize("kind", VISION)
def test_colour_blind_people_can_tell_the_classes_apart(kind):
    seen = np.clip(
        (np.array([COLORS[name] for name in TISSUE_CLASSES]) / 255) ** 2.2 @ np.transpose(VISION[kind]), 0, 1
    )
    lab = cv2.cvtColor(seen[None].astype(np.float32), cv2.COLOR_LRGB2Lab)[0]
    assert min(np.linalg.norm(a - b) for a, b in itertools.combinations(lab, 2)) > 15
