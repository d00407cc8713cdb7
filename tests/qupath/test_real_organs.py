"""The organ scripts in a real QuPath, without its window."""

import re

import pytest
import shapely

from histoscout.annotations.prediction_ids import is_prediction
from histoscout.labels.outlines import REST, UNJUDGED
from histoscout.labels.store import load_labels
from histoscout.models.store import list_models
from tests.helpers import write_tiff
from tests.qupath.launch import IN_REAL_QUPATH, run_checks

pytestmark = IN_REAL_QUPATH

VERDICT, DETAILS = "HistoScout verdict", "HistoScout verdict details"


@pytest.fixture(scope="module")
def ran(data, drawing, user_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("organs")
    inputs = {
        "slide": str(data / "slides/liver-10x.svs"),
        "uncalibrated": str(write_tiff(folder / "plain.tif", drawing[:512, :512], mpp=None)),
    }
    with run_checks("organ_checks.groovy", inputs, folder, user_dir) as outputs:
        yield outputs


def predictions(step, task):
    assert "FAILED" not in step["said"], step["said"]
    return sorted(identity for identity, _ in step["objects"] if is_prediction(identity, task))


def test_a_project_is_listed_gravest_first_with_the_papers_score(ran):
    said = ran["check"]["said"]
    listed = ["mismatch: wrong", "failed: uncalibrated", "incomplete: unknown", "no metadata: unlisted", "match: right"]
    assert re.findall(r"(?m)^[a-z ]+: \w+$", said) == listed
    assert "QC score: 0.6667" in said and "2 of 3" in said and said.count("starter model") == 1


def test_checking_saves_verdicts_removes_stale_ones_and_adds_no_objects(ran):
    metadata = ran["check"]["metadata"]
    verdicts = {name: values[VERDICT] for name, values in metadata.items() if VERDICT in values}
    assert verdicts == {"right": "match", "unknown": "incomplete", "wrong": "mismatch"}
    assert metadata["wrong"][DETAILS].startswith("Missing: Kidney. Unexpected: Liver.")
    assert "Pixel width" in metadata["uncalibrated"][DETAILS] and DETAILS not in metadata["unlisted"]
    assert not ran["check"]["objects"] and not ran["check"]["withData"]


def test_a_fault_of_no_one_image_stops_the_check_and_changes_nothing(ran):
    assert re.search("FAILED.*a model for tissue", ran["wrong model"]["said"])
    assert ran["wrong model"]["metadata"] == ran["check"]["metadata"]


def test_run_for_project_checks_and_trains_only_once(ran):
    assert ran["later"] == ["", ""]


def test_the_argument_wins_over_the_metadata_and_a_mismatch_is_spelled_out(ran):
    for words in ("MISMATCH", "Missing: Kidney, Lymph node.", "Unexpected: Liver.", "pieces", "starter model"):
        assert words in ran["mismatch"]["said"]
    assert [ran[step]["metadata"]["right"][VERDICT] for step in ("mismatch", "organs")] == ["mismatch", "match"]


def test_without_expected_organs_there_is_no_verdict(ran):
    assert "No verdict" in ran["nothing expected"]["said"]
    assert VERDICT not in ran["nothing expected"]["metadata"]["unlisted"]


def test_looking_only_for_the_expected_organs_says_so(ran):
    assert "Only the expected organs were looked for" in ran["only expected"]["said"]


def test_tissue_classes_are_reported_by_organ_on_request(ran):
    assert re.search(r"Liver: .*\(.*Stroma \d", ran["organs again"]["said"])
    assert "Stroma" not in ran["organs"]["said"]


def test_each_task_replaces_only_its_own_predictions_and_takes_none_for_a_selection(ran):
    organs, tissue = predictions(ran["organs"], "organs"), predictions(ran["tissue"], "tissue")
    assert organs and predictions(ran["tissue"], "organs") == predictions(ran["organs again"], "organs") == organs
    assert tissue and predictions(ran["organs again"], "tissue") == tissue
    assert "in the selection" not in ran["tissue"]["said"] + ran["clear"]["said"]


def test_clearing_removes_both_tasks_predictions(ran):
    assert not predictions(ran["clear"], None) and len(ran["clear"]["objects"]) == 4


def test_predictions_never_become_outlines_or_tissue_labels(ran):
    for step in ("untouched outlines", "untouched corrections", "derived outlines", "derived corrections", "dragged"):
        assert "nothing to send" in ran[step]["said"], step
    assert re.search("FAILED.*names an organ", ran["untouched and complete"]["said"])
    assert "outlined" not in ran["untouched and complete"]["choices"]
    assert not load_labels()


def test_an_edited_prediction_stays_and_is_the_only_organ_that_is_stored(ran):
    identity, wkt = ran["spleen"]
    assert [identity, "Spleen"] in ran["edited"]["objects"]
    [stored] = load_labels(task="organs").values()
    labels = [it.label for it in stored if it.label.class_name != UNJUDGED]
    assert {it.given_name: it.class_name for it in labels} == {"Spleen": "Spleen", "Layer 1": "Other", REST: "Other"}
    [spleen] = [label.geometry for label in labels if label.class_name == "Spleen"]
    assert spleen.equals(shapely.from_wkt(wkt))


def test_complete_is_remembered_for_its_image_alone(ran):
    assert "0 new" in ran["send again"]["said"] and "0 withdrawn" in ran["send again"]["said"]
    assert "counts as no organ" in ran["send again"]["said"] and "is not used" in ran["other image"]["said"]


def test_deleting_the_last_outline_withdraws_it(ran):
    assert "kidneys (as Kidney)" in ran["other image"]["said"] and "is withdrawn" in ran["withdraw"]["said"]


def test_a_new_organ_model_is_a_setting_of_its_own(ran):
    [card] = (model.card for model in list_models() if not model.is_bundled)
    assert re.fullmatch(r"study-\w{4}-organs-v1", card.name) and "Spleen" in card.classes
    choices = ran["train"]["choices"]
    assert (choices["organModel"], choices["firstOrganModel"]) == (card.name, "organs-starter-v1")
    assert "model" not in choices and ran["train"]["said"].count("Made the model") == 1
    assert f"Model: {card.name}." in ran["new model"]["said"]


def test_the_dialogs_compile(ran):
    assert "OutlinesDialog" in ran["dialogs"]
