import json

import numpy as np
import pytest
from PIL import Image

from histoscout.learning.masks import score_masks
from tests.helpers import assert_one_error, histoscout


def test_the_papers_dice_is_reproduced(data):
    masks = data / "historoi/masks"
    scores = score_masks(masks / "truth", [masks / "historoi", masks / "histoqc"])
    assert len(scores.dice) == 93 and [round(mean, 2) for mean in scores.means] == [0.87, 0.83]


def test_a_result_folder_is_scored_against_a_truth_mask_of_another_size(drawn_slide, tmp_path):
    histoscout("tissue", drawn_slide, "--out", tmp_path / "results")
    mask = Image.open(tmp_path / "results/drawn.svs/tissue-mask.png")
    truth = np.array(mask.resize((2 * mask.width, 2 * mask.height), Image.Resampling.NEAREST))
    whole = np.count_nonzero(truth)
    truth[: len(truth) // 2] = 0
    (tmp_path / "truth").mkdir()
    Image.fromarray(truth).save(tmp_path / "truth/drawn.png")

    finished = histoscout("evaluate", "masks", tmp_path / "truth", tmp_path / "results")

    assert f"Dice {2 * np.count_nonzero(truth) / (np.count_nonzero(truth) + whole):.3f} on 1" in finished.stdout


def test_crc_100k_folders_get_the_papers_classes(tmp_path):
    for name in ("BACK", "MUS", "NORM", "TUM", "Nerve"):
        (tmp_path / "tiles" / name).mkdir(parents=True)
        Image.new("RGB", (224, 224), (242, 242, 242)).save(tmp_path / "tiles" / name / "glass.tif")

    finished = histoscout("evaluate", "tissue", "--folder", tmp_path / "tiles", "--out", tmp_path)

    figures = json.loads((tmp_path / "evaluation.json").read_text())
    assert figures["recalls"] == {"Epithelium": 0, "Stroma": 0, "Glass": 1}
    assert figures["accuracy"] == pytest.approx(0.25) and "'Nerve'" in finished.stdout
    assert Image.open(tmp_path / "confusion.png").width > 500
    mapped = histoscout("evaluate", "tissue", "--folder", tmp_path / "tiles", "--map", "Nerve=Stroma")
    assert_one_error(mapped, "Nerve", "--mpp")
