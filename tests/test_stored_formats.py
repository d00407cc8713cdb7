"""The files in stored/v1 were written in format 1, from a slide of two drawn colours. Never write them again."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
import shapely
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from histoscout.annotations.read_geojson import read_geojson
from histoscout.cli.labels import labels as labels_command
from histoscout.clusters.review import MIXED, REVIEW_FILE, Review, load_review
from histoscout.clusters.sheet import _read_labels
from histoscout.errors import HistoScoutError, InvalidInput, LabelStoreFailed, ModelInvalid
from histoscout.files import to_json
from histoscout.labels.database import database_path
from histoscout.labels.export import export_labels
from histoscout.labels.names import ClassNames
from histoscout.labels.store import hard_marks, load_labels
from histoscout.models.card import parse_card
from histoscout.slides.geometry import Box
from histoscout.tables import to_table
from tests.annotations.mangling import mangled, mangled_json

V1 = Path(__file__).parent / "stored/v1"
CARD = (V1 / "card.json").read_bytes()
REVIEW = (V1 / REVIEW_FILE).read_bytes()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("review")


@pytest.fixture(scope="module")
def slide(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HISTOSCOUT_HOME", str(tmp_path_factory.mktemp("home")))
        shutil.copy(V1 / "labels.sqlite", database_path())
        return next(iter(load_labels())).open()


@pytest.fixture
def store(own_home):
    own_home.mkdir()
    return shutil.copy(V1 / "labels.sqlite", database_path())


def test_a_label_store_of_format_1_opens(store):
    [(slide, stored)] = load_labels().items()
    assert [(s.label.class_name, s.label.given_name, s.label.geometry.bounds) for s in stored] == [
        ("Lymphocytes", "Immune cells", (384.25, 128.5, 384.25, 128.5)),
        ("Stroma", "Stroma", (10, 10, 200, 300)),
        (None, "Muscle", (5, 400, 5, 400)),
    ]
    assert slide.open().view(1.0, 0.1).read(Box(384, 128, 1, 1)).ravel() == pytest.approx([90, 60, 150], abs=3)
    assert hard_marks() == {slide.info.fingerprint: ["tester"]}


def test_list_and_export_take_in_organ_outlines(store, tmp_path):
    assert CliRunner().invoke(labels_command, ["list"]).output.splitlines() == [
        "drawn.tif [default, tester]: 1 Lymphocytes, 1 Stroma, 1 Muscle",
        "drawn.tif [rats, tester] organ outlines: 1 Lymph node",
    ]
    out = tmp_path / "out"
    assert export_labels(out, formats=["geojson"]) == (4, 1) and (out / "drawn.tif/labels.geojson").exists()
    assert "1 label on 1 slide " in CliRunner().invoke(labels_command, f"export --label-set rats --out '{out}'").output
    [outline] = read_geojson((out / "drawn.tif/outlines.geojson").read_text(), "a")
    assert (outline.class_name, outline.geometry) == ("Lymph node", shapely.box(256, 0, 512, 512))
    export_labels(out, ["default"], ["geojson"])
    assert not (out / "drawn.tif/outlines.geojson").exists()
    with pytest.raises(InvalidInput, match="default, rats"):
        export_labels(out, ["mice"])


def test_a_review_of_format_1_opens(slide):
    review = load_review(V1, slide)
    assert [(c.round, c.suggestion, c.label) for c in review.clusters()] == [
        (1, "Stroma", "Stroma"),
        (1, "Lymphocytes", MIXED),
        (2, "Lymphocytes", None),
    ]
    assert [(label.name, label.geometry.bounds) for label in review.labels(slide)] == [("Stroma", (0, 0, 256, 512))]


def test_a_card_of_format_1_opens():
    card = parse_card(CARD, "card")
    assert (card.classes, card.cell_um, card.lineage.labels[0].count) == (("Stroma", "Glass"), 64, 3)


def test_newer_formats_are_refused_whatever_else_has_changed(store, slide, tmp_path):
    with closing(sqlite3.connect(store)) as database:
        database.executescript("DROP TABLE labels; PRAGMA user_version = 2")
    with pytest.raises(LabelStoreFailed, match=r"newer HistoScout \(format 2\)"):
        load_labels()
    (tmp_path / REVIEW_FILE).write_bytes(msgspec.msgpack.encode({"format_version": 2, "boxes": "other"}))
    with pytest.raises(InvalidInput, match=r"newer HistoScout \(format 2\)"):
        load_review(tmp_path, slide)
    with pytest.raises(ModelInvalid, match=r"newer HistoScout \(format 2\)"):
        parse_card(b'{"format_version": 2, "classes": 1}', "card")


FILL_THE_DISK = """
import resource, sys, shapely
from pathlib import Path
from histoscout.clusters.review import load_review
from histoscout.errors import HistoScoutError
from histoscout.labels.label import Label
from histoscout.labels.store import Sender, load_labels, save_labels

folder, [slide] = Path(sys.argv[1]), load_labels()
labels = [Label(shapely.Point(n, 1).buffer(1, 64), "Glass", "Glass") for n in range(50)]
replace = lambda: save_labels(Sender("default", "tester", "file"), slide, labels, True)
save_review = lambda: load_review(folder, slide.open()).save(folder)
# The journal fails, then the store while it grows, then the review.
for room, write in [(1000, replace), (int(sys.argv[2]) + 8192, replace), (100, save_review)]:
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    try:
        write()
    except HistoScoutError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs RLIMIT_FSIZE")
def test_a_full_disk_is_named_and_loses_nothing(store, tmp_path):
    before, review = load_labels(), tmp_path / "review" / REVIEW_FILE
    review.parent.mkdir()
    review.write_bytes(REVIEW)
    command = [sys.executable, "-c", FILL_THE_DISK, review.parent, str(Path(store).stat().st_size)]
    said = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout.splitlines()
    assert ["disk is not full" in line for line in said] == [True, True, False] and "its disk" in said[2]
    assert load_labels() == before
    assert list(review.parent.iterdir()) == [review] and review.read_bytes() == REVIEW


@given(st.text(), st.floats(0.1, 64))
def test_a_card_survives_a_round_trip(description, mpp):
    card = parse_card(CARD, "card")
    inputs = (msgspec.structs.replace(card.inputs[0], mpp=mpp),)
    card = msgspec.structs.replace(card, description=description, inputs=inputs)
    assert parse_card(to_json(card), "card") == card


@given(mangled(CARD) | mangled_json(json.loads(CARD)).map(lambda card: json.dumps(card).encode()))
def test_a_mangled_card_is_read_or_refused(text):
    try:
        parse_card(text, "card")
    except HistoScoutError as error:
        assert "card" in str(error)


@given(content=mangled(REVIEW) | mangled_json(msgspec.msgpack.decode(REVIEW)).map(msgspec.msgpack.encode))
def test_a_mangled_review_is_read_or_refused(slide, folder, content):
    (folder / REVIEW_FILE).write_bytes(content)
    try:
        review = load_review(folder, slide)
    except InvalidInput:
        return
    assert review.status()


def read_sheet(folder, content):
    (folder / "round-1.csv").write_bytes(content)
    return _read_labels(folder / "round-1.csv", msgspec.msgpack.decode(REVIEW, type=Review))


@given(
    labels=st.dictionaries(st.integers(1, 3), st.sampled_from(["artefact", "IMMUNE_CELLS", " Glass ", ""])),
    separator=st.sampled_from(",;\t"),
)
def test_a_cluster_sheet_survives_a_round_trip(folder, labels, separator):
    table = to_table([("Cluster", "Label"), *labels.items()], separator)
    assert read_sheet(folder, table) == {number: ClassNames()(name) for number, name in labels.items()}


@given(content=mangled(b"cluster,suggestion,label,review\n1,Stroma,ok,r0123456789ab\n2,Glass,mixed,\n3,Glass,fat,\n"))
def test_a_mangled_cluster_sheet_is_read_or_refused(folder, content):
    try:
        assert set(read_sheet(folder, content)) <= {1, 2, 3}
    except InvalidInput as error:
        assert "round-1.csv" in str(error)


@pytest.mark.parametrize(("label", "words"), [("Stroma*", "not a class"), ("ok", "no suggestion")])
def test_an_unclear_label_in_a_cluster_sheet_is_refused(folder, label, words):
    with pytest.raises(InvalidInput, match=words):
        read_sheet(folder, f"cluster,label\n1,{label}\n".encode())
