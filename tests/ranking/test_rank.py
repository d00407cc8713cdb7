import json
from pathlib import Path

import pytest

from histoscout.labels.store import Sender, mark_slide
from histoscout.ranking.assess import Assessment
from histoscout.ranking.rank import pick_batch
from histoscout.slides.slide import open_slide
from histoscout.tissue import classify_tissue
from tests.helpers import TRICHROME, crop, histoscout, store_points


@pytest.fixture
def slides(data, tmp_path):
    source = data / "slides/colon-cancer-20x.svs"
    for n, name in enumerate(["plain", "marked", "corrected"]):
        crop(source, tmp_path / f"{name}.tif", 1000 + 200 * n, 1000, 1500)
    crop(source, tmp_path / "trichrome.tif", 1000, 1000, 1500, TRICHROME)
    return tmp_path


def test_another_stain_comes_first_then_what_reviewers_said(slides, own_home):
    store_points(slides / "corrected.tif", [(100 + 40 * n, 700, "Glass") for n in range(30)])
    with open_slide(slides / "marked.tif") as marked:
        mark_slide(Sender("default", "tester", "test"), marked.info.fingerprint, True)
    (slides / "broken.svs").write_text("not a slide")

    finished = histoscout("rank", slides, "--json", "--batch", 2)

    ranked = json.loads(finished.stdout)
    assert [Path(entry["slide"]).stem for entry in ranked] == ["trichrome", "corrected", "marked", "plain"]
    first_reasons = [entry["reasons"][0] for entry in ranked]
    assert all(map(str.__contains__, first_reasons, ["another stain", "of 30 labels", "hard by tester"]))
    assert ranked[1]["places"][0]["y_px"] == 700 and 0 < ranked[0]["places"][0]["x_px"] < 1500
    assert ranked[0]["in_batch"] and sum(entry["in_batch"] for entry in ranked) == 2
    assert finished.returncode == 1 and "broken.svs" in finished.stderr


def test_the_ordinary_result_says_when_a_slide_is_unfamiliar(slides):
    assert "another stain" in classify_tissue(slides / "trichrome.tif").summary.warnings[0]
    assert not classify_tissue(slides / "plain.tif").summary.warnings


def test_a_batch_passes_over_a_hard_slide_that_repeats_another():
    assessments = [Assessment("", "", 0, 0, [], content) for content in ([1, 0], [0.98, 0.02], [0, 1], [0, 0])]
    assert pick_batch([0.9, 0.8, 0.3, 0], assessments, 10) == [0, 2, 1]
