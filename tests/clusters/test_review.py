import csv

import numpy as np
import pytest
import shapely
from PIL import Image

from histoscout.clusters.review import MIXED, open_review
from histoscout.clusters.sheet import update_sheet
from histoscout.errors import InvalidInput
from histoscout.labels.store import Sender, load_labels
from histoscout.slides.slide import open_slide
from tests.helpers import class_map, crop, histoscout, write_tiff

SENDER = Sender("default", "tester", "clusters")


def read(table):
    return list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))


def fill(table, labels, **form):
    rows = [row | {"label": label} for row, label in zip(read(table), labels, strict=True)]
    with table.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, rows[0], **form)
        writer.writeheader()
        writer.writerows(reversed(rows))


def stored():
    return [s.label for labels in load_labels().values() for s in labels]


def test_two_rounds_on_the_command_line(drawn_slide, cluster_home, tmp_path):
    command, folder = ("cluster", drawn_slide, "--out", tmp_path, "--patch", 128), tmp_path / "drawn.svs"
    assert "32 clusters have no label" in histoscout(*command).stdout
    first = read(folder / "round-1.csv")
    assert Image.open(folder / first[0]["picture"]).size == (676, 676) and not stored()

    fill(folder / "round-1.csv", [" Mixed "] * 10 + ["OK"] * 2 + ["artefact"] * 20, delimiter=";")
    assert "Round 2" in histoscout(*command).stdout
    second = read(folder / "round-2.csv")
    assert sum(int(row["patches"]) for row in second) == sum(int(row["patches"]) for row in first[:10])
    assert {label.name for label in stored()} == {"Artifact", first[10]["suggestion"], first[11]["suggestion"]}

    fill(folder / "round-2.csv", ["mixed"] + ["Lymphocytes"] * (len(second) - 1))
    share = int(second[0]["patches"]) / sum(int(row["patches"]) for row in first)
    assert f"{share:.1%} of the patches stayed mixed" in histoscout(*command).stdout
    assert "(0 new regions)" in histoscout(*command).stdout and "Lymphocytes" in {label.name for label in stored()}


def test_a_wrong_table_is_named_and_another_review_withdraws_nothing(drawn_slide, cluster_home, predictor, tmp_path):
    with open_slide(drawn_slide) as slide:
        update_sheet(tmp_path / "a", slide, SENDER, predictor)
        fill(table := tmp_path / "a/round-1.csv", ["Stroma"] * 32)
        update_sheet(tmp_path / "a", slide, SENDER, predictor)
        labels = stored()
        update_sheet(tmp_path / "b", slide, SENDER, predictor)
        table.replace(tmp_path / "b/round-1.csv")
        with pytest.raises(InvalidInput, match="another clustering"):
            update_sheet(tmp_path / "b", slide, SENDER, predictor)
        update_sheet(tmp_path / "a", slide, SENDER, predictor)
        fill(table, ["Strome"] + ["Stroma"] * 31)
        with pytest.raises(InvalidInput, match="line 33: 'Strome'"):
            update_sheet(tmp_path / "a", slide, SENDER, predictor)
    assert labels and stored() == labels


def test_changing_round_one_keeps_the_labels_of_round_two(drawn_slide, cluster_home, predictor, tmp_path):
    with open_slide(drawn_slide) as slide:
        review = open_review(tmp_path, slide, predictor, side_px=128)
    review.decide({n: MIXED if n <= 8 else "Stroma" for n in range(1, 33)})
    review.decide({33: "Adipose"})
    members = review.cluster(33).members
    review.decide({20: MIXED})
    assert review.cluster(33).label == "Adipose" and np.array_equal(review.cluster(33).members, members)
    assert set(review.cluster(20).members) <= {n for c in review.clusters() if c.round == 2 for n in c.members}
    assert [review.undo() for _ in range(3)] == [20, 33, 32] and len(review.clusters()) == 32


def test_fat_is_kept_and_glass_gets_no_tissue_label(data, cluster_home, predictor, tmp_path):
    path = crop(data / "slides/lymph-node-10x.svs", tmp_path / "node.tif", 2000, 2000, 5000)
    found = class_map(path)
    with open_slide(path) as slide:
        review = open_review(tmp_path, slide, predictor)
        review.decide(dict.fromkeys(range(1, 33), "Stroma"))
        labelled = shapely.union_all([label.geometry for label in review.labels(slide)])
    fat = found.grid.to_slide(np.argwhere(found.labels == 3)[:, ::-1] + 0.5)
    assert len(fat) > 2000 and shapely.contains_xy(labelled, *fat.T).mean() > 0.9
    assert labelled.area < 0.95 * sum(box.area for box in review.boxes)


def test_grey_glass_has_nothing_to_cluster(cluster_home, predictor, tmp_path):
    path = write_tiff(tmp_path / "glass.tif", np.full((1024, 1024, 3), 215, np.uint8))
    with open_slide(path) as slide, pytest.raises(InvalidInput, match="no tissue"):
        open_review(tmp_path, slide, predictor)
