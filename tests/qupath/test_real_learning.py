"""The scripts of the learning loop in a real QuPath, without its window."""

import re
import shutil

import pytest

from histoscout.labels.store import load_labels
from histoscout.models.store import list_models
from tests.helpers import crop, write_tiff
from tests.qupath.launch import IN_REAL_QUPATH, run_checks

pytestmark = IN_REAL_QUPATH


@pytest.fixture(scope="module")
def ran(data, drawing, user_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("learning")
    slide = crop(data / "slides/colon-cancer-20x.svs", folder / "part.tif", 500, 1500, 1280)
    inputs = {
        "slide": str(slide),
        "missing": str(shutil.copy(slide, folder / "missing.tif")),
        "uncalibrated": str(write_tiff(folder / "plain.tif", drawing[:512, :512], mpp=None)),
        "uploads": str(folder / "home/uploads"),
    }
    with run_checks("learning_checks.groovy", inputs, folder, user_dir) as outputs:
        yield outputs


def test_without_a_window_labelling_clusters_says_what_to_use(ran):
    assert "histoscout cluster" in ran["headless"] and "FAILED" not in ran["headless"]


def test_the_dialogs_compile(ran):
    assert "ClusterDialog" in ran["dialogs"]


def test_run_for_project_ranks_and_trains_only_once(ran):
    assert ran["later"] == ["", ""]


def test_ranks_and_reasons_are_saved_in_the_project(ran):
    hard, other = (ran["rank"]["metadata"][name] for name in ("rotated", "plain_1"))
    assert (hard["HistoScout rank"], other["HistoScout rank"], hard["HistoScout label next"]) == ("01", "02", "yes")
    assert "Marked as hard by kim" in hard["HistoScout reasons"]
    assert "Slide 4 of 4" in ran["rank"]["said"] and "01 rotated (label next)" in ran["rank"]["said"]


@pytest.mark.parametrize(("name", "words"), [("uncalibrated", "Pixel width"), ("missing", "cannot read")])
def test_an_image_that_fails_is_reported_and_loses_its_old_rank(ran, name, words):
    [(key, reason)] = ran["rank"]["metadata"][name].items()
    assert key == "HistoScout reasons" and words in reason and reason in ran["rank"]["said"]


def test_a_fault_of_no_one_image_stops_the_ranking_and_changes_nothing(ran):
    assert re.search("FAILED.*no model 'absent'", ran["wrong model"]["said"])
    assert ran["wrong model"]["metadata"] == ran["rank"]["metadata"]


def test_a_review_moves_undoes_and_resumes(ran):
    assert ran["review"]["visited"] == [1, 4, 3, 2]


def test_a_grid_gets_the_pixels_that_the_server_lacks(ran):
    assert ran["review"]["gridWidth"] > 5 * 256


def test_a_new_second_round_does_not_show_the_old_ones_pictures(ran):
    (number, picture), (number_again, other_picture) = ran["review"]["roundTwo"]
    assert number == number_again and picture != other_picture


def test_a_finished_review_is_stored_and_reports_what_it_dropped(ran):
    assert re.search(r"[1-9][\d.]*% of the patches stayed mixed", ran["review"]["notes"][0])
    assert any(load_labels([ran["train"]["choices"]["id"]]).values())


def test_a_project_changes_its_model_only_when_told_to(ran):
    first, second = (model.card for model in list_models() if not model.is_bundled)
    assert re.fullmatch(r"my-study-1-\w{4}-v1", first.name) and second.name == first.name[:-1] + "2"
    assert "accuracy: " in ran["train"]["said"] and "model" not in ran["train"]["choices"]
    assert ran["train and use"]["choices"]["model"] == second.name
    assert ran["wrong use"]["said"].startswith("FAILED")


def test_a_project_without_a_choice_keeps_the_model_that_it_first_used(ran):
    first, second = (model.card for model in list_models() if not model.is_bundled)
    assert ran["rank"]["choices"]["firstModel"] == first.lineage.parent == "tissue-v1"
    assert second.lineage.parent == first.name
