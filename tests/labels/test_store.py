import csv
import json
import shutil
import sqlite3

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from histoscout.annotations.point_tables import qupath_tsv, read_points
from histoscout.annotations.read_geojson import read_geojson
from histoscout.errors import InvalidInput, LabelStoreFailed
from histoscout.labels.database import database_path
from histoscout.labels.export import export_labels
from histoscout.labels.import_file import import_labels
from histoscout.labels.store import Changes, Sender, hard_marks, load_labels, mark_slide
from histoscout.results import Output
from histoscout.slides.info import SlideInfo
from histoscout.tissue import classify_tissue
from tests.helpers import assert_one_error, histoscout, write_leica, write_tiff

pytestmark = pytest.mark.usefixtures("own_home")

TWO = "x\ty\tclass\t\n1000.25\t800.5\tImmune cells\n60\t60\tTumor\n"
BOUNDED = SlideInfo("a.svs", "0" * 32, 3000, 2000, 1.0, 1.0, "file", 700, 300)


@pytest.fixture
def send(drawn_slide, tmp_path):
    def run(text, slide=drawn_slide, **options):
        (tmp_path / "labels.txt").write_text(text, "utf-8")
        return import_labels(slide, tmp_path / "labels.txt", **{"reviewer": "a"} | options)

    return run


def stored(*label_sets):
    return sorted((s.reviewer, s.label.name, s.label.geometry.wkt) for v in load_labels(label_sets).values() for s in v)


def test_sending_twice_duplicates_nothing_even_after_a_move(send, drawn_slide, tmp_path):
    assert send(TWO).changes == Changes(added=2, unchanged=0, withdrawn=0)
    assert send(TWO, shutil.copy(drawn_slide, tmp_path / "moved.svs")).changes == Changes(0, 2, 0)
    assert stored() == [("a", "Epithelium", "POINT (60 60)"), ("a", "Lymphocytes", "POINT (1000.25 800.5)")]


def test_the_reply_says_how_often_the_model_disagreed(send):
    receipt = send("x,y,class\n100,100,Glass\n100,200,Tumor\n2650,1000,Artifact\n")
    assert (receipt.compared, receipt.disagreed) == (3, 1)


def test_withdrawing_touches_only_the_senders_labels_and_keeps_the_history(send):
    for options in ({}, {"reviewer": "b"}, {"label_set": "other"}):
        send(TWO, **options)
    assert send("x,y,class\n60,60,Glass\n", replace=True).changes == Changes(1, 0, 2)
    assert [name for _, name, _ in stored("default")] == ["Glass", "Epithelium", "Lymphocytes"]
    assert len(stored("other")) == 2
    assert sqlite3.connect(database_path()).execute("SELECT count(*) FROM labels").fetchone() == (7,)


def test_an_unknown_class_is_reported_and_kept_and_a_mapping_lasts(send):
    text = "x,y,class\n900,1100,Muscle\n"
    assert "'Muscle'" in " ".join(send(text).sentences()) and stored()[0][1] == "Muscle"
    send(text, class_map={"Muscle": "Stroma"})
    send(text, replace=True)
    assert stored() == [("a", "Stroma", "POINT (900 1100)")]


def test_the_receipt_gives_the_stored_class_and_ignore_withdraws(send):
    text = "x,y,class\n900,1100,Muscle\n"
    send(TWO)
    send(text, class_map={"Muscle": "Stroma"})
    receipt = send(text)
    assert receipt.classes[0].class_name == "Stroma" and "Unknown" not in " ".join(receipt.sentences())
    assert send(text, class_map={"Muscle": "Ignore"}).changes == Changes(0, 0, 1) and len(stored()) == 2


@pytest.fixture
def results(drawn_slide, tmp_path):
    files = classify_tissue(drawn_slide, outputs=[Output.POLYGONS, Output.POINTS, Output.PATCHES]).files
    for output, content in files.items():
        (tmp_path / output.value).write_bytes(content)
    return {output: tmp_path / output.value for output in files}


def test_of_a_table_of_predicted_points_only_the_changed_ones_count(send, results):
    predicted = read_geojson(results[Output.POINTS].read_text(), "a")
    (first, _), *rest = [(point, a.class_name) for a in predicted for point in a.geometry.geoms]
    text = qupath_tsv([(first, "Glass"), *rest]).decode()
    with pytest.raises(InvalidInput, match=r"tissue-points\.geojson"):
        send(text, predictions=results[Output.POLYGONS])
    send(text, predictions=results[Output.POINTS])
    assert stored() == [("a", "Glass", first.wkt)]


def test_a_models_table_is_refused_unless_a_person_answers_for_it(send, results):
    patches, authors = results[Output.PATCHES].read_text(), "dim1,dim2,preds\n256,256,Artefact\n"
    for text in (patches, authors):
        with pytest.raises(InvalidInput, match="--accept-model-output"):
            send(text)
    header, row, *rest = patches.splitlines()
    x, y, _, probabilities = row.split(",", 3)
    corrected = "\n".join([header, f"{x},{y},Glass,{probabilities}", *rest])
    assert send(corrected, predictions=results[Output.PATCHES]).changes.added == 1
    assert send(authors, accept_model_output=True).changes.added == 1


@pytest.mark.parametrize("edit", ["copied", "reshaped"])
def test_edits_among_predictions_need_the_originals(send, results, edit):
    first, second, *_ = json.loads(results[Output.POLYGONS].read_text())["features"]
    second["properties"]["classification"] = "Glass"
    assert send(json.dumps([first, second])).changes.added == 1
    if edit == "copied":
        first["id"], first["properties"]["metadata"] = "new", {}
    else:
        first["geometry"] = shapely.geometry.shape(first["geometry"]).buffer(-20).__geo_interface__
    with pytest.raises(InvalidInput, match="--predictions"):
        send(json.dumps([first, second]))
    assert send(json.dumps([first, second]), predictions=results[Output.POLYGONS]).changes == Changes(0, 1, 0)


def test_a_file_of_untouched_predictions_gives_no_label(send, drawn_slide):
    for text in classify_tissue(drawn_slide, outputs=[Output.POLYGONS, Output.POINTS, Output.TILES]).files.values():
        with pytest.raises(InvalidInput, match="unchanged predictions"):
            send(text.decode())


def test_patches_are_exported_after_the_slide_is_gone(send, drawing, tmp_path):
    slide = write_tiff(tmp_path / "=gone.tif", drawing)
    region = {"type": "Feature", "geometry": shapely.box(1280, 1024, 2048, 1280).__geo_interface__}
    send(TWO, slide)
    send(json.dumps(region | {"properties": {"classification": {"name": "Stroma"}}}), slide)
    slide.unlink()
    export_labels(tmp_path / "out")
    rows = list(csv.DictReader((tmp_path / "out/patches/manifest.csv").read_text().splitlines()))
    assert [row["class"] for row in rows] == ["Lymphocytes", "Epithelium", "Stroma", "Stroma", "Stroma"]
    assert rows[0]["slide"] == "'=gone.tif"
    padded = np.pad(drawing, ((128, 128), (128, 128), (0, 0)), constant_values=255).astype(int)
    for row in rows:
        expected = padded[round(float(row["y"])) :, round(float(row["x"])) :][:256, :256]
        assert np.abs(np.asarray(Image.open(tmp_path / "out/patches" / row["file"])) - expected).mean() < 4


@pytest.mark.parametrize("name", ["labels.geojson", "points.tsv", "historoi.csv"])
def test_each_export_imports_to_the_same_labels_on_a_slide_with_bounds(send, drawing, tmp_path, name):
    slide = write_leica(tmp_path / "a.scn", drawing, corner=(700, 300))
    send("dim1,dim2,label\n1700,1100,l\n2000,1800,f\n", slide)
    assert stored()[0] == ("a", "Adipose", "POINT (1300 1500)")
    export_labels(tmp_path / "out")
    assert import_labels(slide, tmp_path / "out/a.scn" / name, reviewer="a").changes == Changes(0, 2, 0)


def test_a_second_export_removes_withdrawn_patches_and_nothing_else(send, tmp_path):
    send(TWO)
    export_labels(tmp_path / "out")
    (tmp_path / "out/patches/Epithelium/mine.png").touch()
    send("x,y,class\n60,60,Glass\n", replace=True)
    export_labels(tmp_path / "out")
    assert sorted(path.name for path in (tmp_path / "out").rglob("*.png")) == ["drawn.svs_60_60.png", "mine.png"]


def test_an_export_in_one_format_leaves_the_others_for_their_own_turn(send, tmp_path):
    send(TWO)
    export_labels(tmp_path / "out")
    before = set((tmp_path / "out").rglob("*"))
    send("x,y,class\n60,60,Tumor\n", replace=True)
    export_labels(tmp_path / "out", formats=["tsv"])
    assert set((tmp_path / "out").rglob("*")) == before
    export_labels(tmp_path / "out", formats=["patches"])
    assert [path.parent.name for path in before if not path.exists()] == ["Lymphocytes"]


def test_a_reviewers_last_mark_counts():
    for reviewer, hard in [("a", True), ("b", True), ("a", False)]:
        mark_slide(Sender("set", reviewer, "test"), "f" * 32, hard)
    assert hard_marks() == {"f" * 32: ["b"]} and hard_marks(["other"]) == {}


def test_a_newer_store_is_refused(send):
    send(TWO)
    sqlite3.connect(database_path()).execute("PRAGMA user_version = 99")
    with pytest.raises(LabelStoreFailed, match="newer"):
        load_labels()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x,y,class\n1,2,Stroma\n1,abc,Stroma\n", "line 3"),
        ("x;y;class\n1,234;2;Stroma\n", "thousands"),
        ("x;y;class\n1.234;2;Stroma\n", "thousands"),
        ("dim1,dim2,label\n1.152,2,s\n", "thousands"),
        ("dim1,Dim2,label\n1,abc,s\n", "Dim2 is 'abc'"),
        ("a,b\n1,2\n", "columns"),
        ('{"type": "FeatureCollection", "features": [{"type": "Feature", "geometry": {"type": "Point"}}', "GeoJSON"),
        ('[{"type": "Polygon", "coordinates": [[[0, 0]]]}]', "Object 1"),
        ("x,y,class\n9000,9000,Stroma\n", "outside the slide"),
    ],
)
def test_a_bad_file_gets_one_line_and_stores_nothing(drawn_slide, tmp_path, text, words):
    (tmp_path / "a.txt").write_text(text)
    assert_one_error(histoscout("labels", "import", drawn_slide, tmp_path / "a.txt"), words)
    assert not stored()


def test_a_table_as_a_spreadsheet_saves_it():
    saved = 'My points;;\r\n\r\n"Class";" X ";Y\r\n;;\r\nTumor ;60,5;70\r\n'
    assert read_points(saved, "a", BOUNDED) == read_points("x\ty\tclass\n60.5\t70\tTumor", "a", BOUNDED)


@given(st.lists(st.tuples(st.floats(-1e6, 1e6), st.floats(0, 1e6), st.sampled_from(["Stroma", 'a "b", c;d', "Zoë"]))))
def test_points_survive_a_round_trip_through_a_table(rows):
    points = [(shapely.Point(x, y), name) for x, y, name in rows]
    assert [(a.geometry, a.class_name) for a in read_points(qupath_tsv(points).decode(), "a", BOUNDED)] == points


def test_real_exports_old_and_new_are_read(data):
    read = {
        path.name: read_geojson(path.read_text("utf-8"), path.name) for path in (data / "annotations/qupath").iterdir()
    }
    assert all(read.values())
    assert all(a.class_name and not a.is_detection for a in read["TCGA-EJ-5519-01Z-00-DX1.json"])
    assert all(a.is_detection for a in read["luna_object_classification.geojson"])
    assert read["holed.geojson"][0].geometry.interiors
    authors = read_points((data / "historoi/labels/1582.csv").read_text(), "1582.csv", BOUNDED)
    assert (authors[0].geometry, authors[0].class_name) == (shapely.Point(33152 - 700, 2688 - 300), "Artifact")
