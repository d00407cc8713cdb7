import csv
import json

import numpy as np
import pytest
import shapely

from benchmarks.composed_organs import compose, disc_dice, halo_box
from histoscout.labels.store import load_labels
from histoscout.models.store import load_model
from histoscout.organs.job import find_organs
from histoscout.organs.map_organs import score_and_map
from histoscout.organs.result import OrganOutput
from histoscout.organs.scorer import load_scorer
from histoscout.progress import no_progress
from histoscout.rpc.client import Client
from histoscout.slides.slide import open_slide
from tests.helpers import api, assert_one_error, crop, histoscout, last, running_server, shapes


@pytest.fixture(scope="module")
def liver(data):
    return data / "slides/liver-10x.svs"


def test_a_study_is_checked_against_its_manifest(data, liver, drawn_slide, tmp_path):
    colon = crop(data / "slides/colon-cancer-20x.svs", tmp_path / "=colon.tif", 0, 0, 2000)
    (tmp_path / "study.csv").write_text("File,Organs\nLIVER-10x,L-SG\n=colon.tif,kidney\nlost.svs,L\n")

    out = tmp_path / "out"
    finished = histoscout("organs", liver, colon, drawn_slide, "--manifest", tmp_path / "study.csv", "--out", out)

    assert finished.returncode == 0 and "QC score: 0.5000" in finished.stdout and "starter" in finished.stdout
    with (out / "organ-check.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["slide"], row["verdict"], row["missing"], row["not_checked"]) for row in csv.DictReader(file)]
    assert rows == [
        ("liver-10x.svs", "incomplete", "", "Salivary gland"),
        ("'=colon.tif", "mismatch", "Kidney", ""),
        ("drawn.svs", "no row", "", ""),
        ("lost.svs", "no slide", None, None),
    ]
    summary = json.loads((out / "liver-10x.svs/organs.json").read_text())
    polygons = [shape for _, shape, _ in shapes((out / "liver-10x.svs/organs.geojson").read_text())]
    assert summary["areas_mm2"]["Liver"] > 0.9 * summary["tissue_mm2"] and all(shapely.is_valid(polygons))
    assert shapely.union_all(polygons).area == pytest.approx(sum(shapely.area(polygons)))


def test_the_server_gives_the_same_and_only_expected_says_what_it_skipped(liver, client):
    options = {"expected": "liver", "only_expected": True, "tissue_model": ""}
    result = client.find_organs(liver, **options)
    assert result == find_organs(liver, **options) and result.summary.verdict == "match"
    assert list(result.summary.organs) == ["Liver"] and "not Kidney, Lymph node" in result.summary.notes[-1]
    classes = result.summary.tissue_classes_mm2["Liver"]
    assert sum(classes.values()) == pytest.approx(result.summary.areas_mm2["Liver"], rel=0.2)


def test_a_tissue_model_is_not_an_organ_model(liver, tmp_path):
    assert_one_error(histoscout("organs", liver, "--out", tmp_path, "--model", load_model().card.name), "for organs")


def test_added_organs_separate_from_their_neighbours_and_leave_the_others_unchanged(data, liver, own_home, tmp_path):
    stomach, colon = data / "slides/stomach-10x.svs", data / "slides/colon-cancer-20x.svs"
    boxes = {
        "Pancreas": (stomach, 3500, 2700, 4400, 4200),
        "Muscle": (stomach, 1200, 9600, 2500, 10300),
        "Colon": (colon, 0, 0, 3000, 3800),
        "Stomach": (stomach, 900, 6800, 1500, 8400),
    }
    rows = [f"{slide},{halo_box(tmp_path / f'{n}.xml', *box)},Layer 1={n}" for n, (slide, *box) in boxes.items()]
    (tmp_path / "train.csv").write_text("\n".join(["slide,outlines,layers", *rows]))
    options = "--manifest", tmp_path / "train.csv", "--min-area", "muscle=0.05"
    trained = histoscout("train", "organs", "--name", "seven", *options)
    assert "'Layer 1' is Pancreas (1.49 mm²)" in trained.stdout and "Unchanged: Liver, Kidney" in trained.stdout

    discs = [("Colon", 1500, 1700, 750), ("Muscle", 1500, 1700, 250), ("Lymph node", 3050, 1700, 900)]
    places = [(colon, 4500, 1900), (stomach, 2850, 9950), (data / "slides/lymph-node-10x.svs", 10500, 6300)]
    slide = compose(
        tmp_path / "mixed.svs", [(place, *disc[1:]) for place, disc in zip(places, discs, strict=True)], 4800
    )
    result = find_organs(slide, model="seven", expected="colon, LN, kidney")
    result.save(tmp_path)
    assert len(result.summary.organs) == 7 and min(disc_dice(tmp_path, discs).values()) > 0.6
    assert (result.summary.check.missing, result.summary.check.unexpected) == (["Kidney"], ["Muscle"])
    with open_slide(slide) as opened:
        old = load_model(task="organs").card.classes
        scorers = [load_scorer(load_model(name, "organs")) for name in (None, "seven")]
        assert np.array_equal(*(score_and_map(opened, scorer, old, no_progress)[1] for scorer in scorers))


def test_a_layer_without_an_organ_stops_training(liver, tmp_path):
    (tmp_path / "train.csv").write_text(f"slide,outlines\n{liver},{halo_box(tmp_path / 'a.xml', 0, 0, 900, 900)}")
    finished = histoscout("train", "organs", "--name", "x", "--manifest", tmp_path / "train.csv")
    assert_one_error(finished, "line 2", "'Layer 1'")


def test_outlines_are_stored_without_the_slide_and_the_papers_form_is_served(data, own_home, tmp_path):
    def drawn(name, *box):
        geometry = shapely.box(*box).__geo_interface__
        return {"type": "Feature", "geometry": geometry, "properties": {"classification": {"name": name}}}

    path = crop(data / "slides/stomach-10x.svs", tmp_path / "part.tif", 3400, 2200, 2000)
    with running_server() as server, api(server) as call, Client(server.address) as client:
        predicted = json.loads(client.find_organs(path).files[OrganOutput.POLYGONS])["features"]
        request = {"slide": {"path": str(path)}, "sender": {"label_set": "lab", "reviewer": "tester", "source": "test"}}
        last(call("SendOutlines", objects_geojson=json.dumps(predicted), **request))
        assert {s.label.name for stored in load_labels(task="organs").values() for s in stored} <= {"Ignore*"}
        objects = json.dumps([*predicted, drawn("pancreas", 0, 0, 1000, 2000), drawn("Stroma", 0, 0, 50, 50)])
        receipt = last(call("SendOutlines", objects_geojson=objects, complete=True, **request)).receipt
        assert [count.class_name for count in receipt.classes] == ["Pancreas"] and not load_labels()
        path = path.rename(tmp_path / "moved.tif")

        assert "its only case" in last(call("TrainOrgans", name="dense")).report.notes[1]
        histoscout("train", "organs", "--name", "paper", "--form", "paper", "--steps", 2)
        assert load_model("paper", "organs").card.scan.patch_px == 224
        for model in ("dense", "paper"):
            assert "Pancreas" in client.find_organs(path, model=model).summary.organs
    scored = histoscout("evaluate", "organs", "--model", "dense").stdout
    assert float(scored.split("Pancreas: Dice ")[1].split(",")[0]) > 0.8 and "flatters" in scored
