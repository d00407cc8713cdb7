import json
import shutil

import pytest

from histoscout import errors
from histoscout.models import store
from histoscout.models.predictor import load_predictor


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(store.load_model().folder, tmp_path / "copy")


def edit_card(folder, **changes):
    path = folder / store.CARD
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def test_a_model_is_found_by_name_or_by_folder(own_home, copy):
    shutil.copytree(copy, own_home / "models/mine")
    assert store.load_model("mine").folder == own_home / "models/mine"
    assert store.load_model(str(copy)).fingerprint == store.load_model().fingerprint
    with pytest.raises(errors.ModelNotFound, match="tissue-v1, mine"):
        store.load_model("other")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format_version": 2, "new_field": 1}, "newer HistoScout"),
        ({"classes": ["Stroma", "Stroma"]}, "distinct"),
        ({"classes": ["Stroma", "Glass"]}, "7 outputs for 2 classes"),
        ({"inputs": []}, "inputs"),
        ({"scan": {"mode": "dense", "cell_px": 32, "halo_px": 40}}, "multiple"),
    ],
)
def test_a_wrong_card_is_refused_with_the_cause(copy, changes, words):
    edit_card(copy, **changes)
    with pytest.raises(errors.ModelInvalid, match=words):
        load_predictor(store.load_model(copy))


def test_changed_weights_are_noticed(copy):
    edit_card(copy, name="changed")
    (copy / store.HEAD_WEIGHTS).write_bytes(b"other")
    with pytest.raises(errors.ModelInvalid, match="does not match"):
        load_predictor(store.load_model(copy))


@pytest.mark.parametrize("name", ["../up", "a/b", ".hidden", "", "a\n", "TISSUE-V1"])
def test_a_new_name_stays_in_the_store_and_replaces_nothing(name):
    with pytest.raises((errors.InvalidInput, errors.ModelExists)):
        store.check_new_name(name)


def test_bundled_models_are_small():
    assert sum(file.stat().st_size for file in store.BUNDLED.glob("*/*")) < 60e6
