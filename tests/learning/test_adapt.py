import numpy as np
import pytest
import shapely

from histoscout.analysis.class_map import NOTHING
from histoscout.classes import LABEL_CLASSES
from histoscout.errors import InvalidInput
from histoscout.labels.label import Label
from histoscout.labels.pixels import store_pixels
from histoscout.labels.store import Sender, save_labels
from histoscout.learning.dataset import Sources, load_dataset, split
from histoscout.learning.train_tissue import train_tissue
from histoscout.models.store import HEAD_WEIGHTS, load_model
from histoscout.progress import no_progress
from histoscout.slides.slide import open_slide
from tests.helpers import assert_one_error, class_map, histoscout, store_points, write_tiff


def test_fifty_points_carry_over_to_similar_tissue_and_leave_other_tissue_alone(data, own_home):
    liver, other = data / "slides/liver-10x.svs", data / "slides/lymph-node-10x.svs"
    before = class_map(liver)
    said = np.bincount(before.labels[before.labels != NOTHING]).argmax()
    wanted = "Epithelium" if LABEL_CLASSES[said] != "Epithelium" else "Miscellaneous"
    labelled, unlabelled = np.array_split(np.argwhere(before.labels == said), 2)
    points = before.grid.to_slide(np.random.default_rng(0).permutation(labelled)[:50, ::-1] + 0.5)
    store_points(liver, [(x, y, wanted) for x, y in points])

    finished = histoscout("train", "tissue", "--name", "ours")

    assert "held out by area" in finished.stdout and "other areas of the same slides" in finished.stdout
    assert np.mean(class_map(liver, "ours").labels[tuple(unlabelled.T)] == LABEL_CLASSES.index(wanted)) >= 0.8
    first, second = class_map(other).labels, class_map(other, "ours").labels
    assert np.mean((first == second)[first != NOTHING]) >= 0.9
    lineage = load_model("ours").card.lineage
    assert lineage.parent == load_model().card.name and [used.count for used in lineage.labels] == [50]
    assert load_model().is_bundled
    assert_one_error(histoscout("train", "tissue", "--name", "ours"), "already a model")


def test_few_labels_are_said_to_be_few_unusable_ones_are_named_and_a_seed_repeats(drawn_slide, own_home):
    store_points(drawn_slide, [(900, 900, "Stroma"), (1000, 900, "Stroma"), (1200, 1200, "Stroma")])
    store_points(drawn_slide, [(1200, 1200, "Adipose")], "second opinion")
    with open_slide(drawn_slide) as slide:
        unknown = [Label(shapely.Point(700, 700), None, "Nerve")]
        save_labels(Sender("default", "tester", "other"), store_pixels(slide, unknown, no_progress), unknown, False)

    notes = " ".join(train_tissue("first").notes)
    train_tissue("second")

    assert (
        "No labels were held out, so there is no comparison" in notes and "'Nerve'" in notes and "two classes" in notes
    )
    assert load_model("first").read(HEAD_WEIGHTS) == load_model("second").read(HEAD_WEIGHTS)


def test_training_without_labels_says_where_to_get_some(own_home):
    with pytest.raises(InvalidInput, match="no labels"):
        train_tissue("empty")


def test_slides_of_one_case_stay_on_one_side_of_a_split(drawing, own_home, tmp_path):
    for n in range(6):
        slide = write_tiff(tmp_path / f"s{n}.tif", drawing[100 * n :][:600, :600])
        store_points(slide, [(200, 200, "Stroma"), (400, 400, "Stroma")])
    (tmp_path / "cases.csv").write_text("Slide;Case\n" + "".join(f"s{n};P{n // 2}\n" for n in range(6)))

    folds = split(load_dataset(Sources(cases=tmp_path / "cases.csv")), seed=0)

    assert folds.method == "case" and [len(fold) for fold in folds.folds] == [4, 4, 4]
    assert all(len({example.case for example in fold}) == 1 for fold in folds.folds)
