import pytest
import shapely
from shapely import MultiPoint, Point, affinity, box

from histoscout.annotations.annotation import Annotation
from histoscout.annotations.prediction_ids import prediction_id
from histoscout.labels.corrections import find_corrections
from histoscout.labels.label import Label, sample_labels
from histoscout.labels.names import ClassNames
from histoscout.slides.info import SlideInfo

SLIDE = SlideInfo("a.svs", "0" * 32, 3000, 2000, 1.0, 1.0, "file", 0, 0)
SHAPE = shapely.set_precision(Point(500, 500).buffer(200), 0.25)
DOTS = MultiPoint([(64, 64), (192, 64), (320, 64)])
POLYGON = Annotation(SHAPE, "Stroma", prediction_id("tissue", "Stroma", SHAPE))
POINTS = Annotation(DOTS, "Stroma", prediction_id("tissue", "Stroma", DOTS))


def corrections(*annotations, originals=(POLYGON, POINTS), names=None):
    return find_corrections(annotations, originals, SLIDE, ClassNames(names))


@pytest.mark.parametrize(
    ("annotation", "reason"),
    [
        (POLYGON, "unchanged"),
        (POINTS, "unchanged"),
        (Annotation(SHAPE.reverse(), "Stroma", POLYGON.identity), "unchanged"),
        (Annotation(affinity.translate(SHAPE, 31.37, 5.11), "Stroma", POLYGON.identity), "dragged"),
        (Annotation(SHAPE - box(0, 0, 500, 500), "Stroma", POLYGON.identity), "gained nothing"),
        (Annotation(shapely.set_precision(SHAPE, 1), "Stroma", POLYGON.identity), "gained nothing"),
        (Annotation(SHAPE, "Stroma", "a copy"), "gained nothing"),
        (Annotation(SHAPE & box(0, 0, 500, 2000), "Stroma", "split off"), "gained nothing"),
        (Annotation(SHAPE.buffer(-40), "Stroma", "shrunk"), "gained nothing"),
        (Annotation(Point(192, 64), "Stroma", "one of the points"), "gained nothing"),
        (Annotation(box(0, 0, 90, 90), "Stroma", "a moved copy", predicted_class="Stroma"), "copies"),
        (Annotation(box(0, 0, 9, 9), "Tumor", is_detection=True), "detections"),
        (Annotation(Point(5, 5), ""), "without a class"),
        (Annotation(Point(5000, 5), "Stroma"), "outside"),
        (Annotation(Point(float("nan"), 5), "Stroma"), "outside"),
        (Annotation(shapely.LineString([(0, 0), (9, 9)]), "Stroma"), "lines"),
    ],
)
def test_what_is_not_a_persons_word_is_left_out_with_its_reason(annotation, reason):
    found = corrections(annotation)
    assert not found.labels and reason in " ".join(found.skipped)


def test_a_reclassified_polygon_counts_whole():
    [label] = corrections(Annotation(SHAPE, "Immune cells", POLYGON.identity)).labels
    assert label.class_name == "Lymphocytes" and label.geometry.equals(SHAPE)


def test_a_reshaped_polygon_counts_only_for_what_it_gained():
    edited = Annotation(SHAPE | box(500, 450, 900, 550), "Stroma", POLYGON.identity)
    [label] = corrections(edited).labels
    assert label.geometry.symmetric_difference(edited.geometry - SHAPE).area < 20
    assert not corrections(edited, originals=()).labels


def test_a_point_added_to_predicted_ones_counts_alone():
    [label] = corrections(Annotation(DOTS | Point(7, 8), "Stroma", POINTS.identity)).labels
    assert label.geometry == Point(7, 8)


def test_a_copy_with_another_class_counts_even_without_its_original():
    [label] = corrections(Annotation(SHAPE, "Tumor", "a copy", predicted_class="Stroma"), originals=()).labels
    assert label.geometry.equals(SHAPE)


def test_a_region_drawn_inside_a_prediction_counts_whole():
    drawn = Point(450, 500).buffer(60)
    [label] = corrections(Annotation(drawn, "Stroma", "drawn")).labels
    assert label.geometry.area == pytest.approx(drawn.area, rel=1e-3)


def test_tiles_turned_into_annotations_give_no_label():
    boxes = [box(x, y, x + 128, y + 128) for x in (0, 128, 256) for y in (0, 128, 256)]
    tiles = [Annotation(tile, "Stroma", str(n), is_detection=True) for n, tile in enumerate(boxes)]
    made = [Annotation(shape, "Stroma", "new") for shape in (shapely.union_all(boxes), boxes[4])]
    assert not corrections(*made, originals=tiles).labels


def test_a_gain_does_not_depend_on_the_predictions_beside_it():
    edited = Annotation(SHAPE | box(500, 450, 900, 550), "Stroma", POLYGON.identity)
    beside = Annotation(box(800, 0, 1000, 1000), "Stroma", "beside")
    assert corrections(edited, originals=(POLYGON, beside)).labels == corrections(edited).labels


def test_a_prediction_that_another_took_in_whole_is_no_gain():
    beside = Annotation(box(800, 0, 1000, 1000), "Stroma", "beside")
    assert not corrections(
        Annotation(SHAPE | beside.geometry, "Stroma", POLYGON.identity), originals=(POLYGON, beside)
    ).labels


def test_a_drawn_region_that_predictions_were_cut_to_counts_whole():
    drawn = box(400, 400, 900, 600)
    originals = Annotation(drawn - Point(900, 600).buffer(50), "Stroma", "cut"), Annotation(drawn, "", "selection")
    [label] = corrections(Annotation(drawn, "Stroma", "drawn"), originals=originals).labels
    assert label.geometry.equals(drawn)


def test_a_self_crossing_region_is_mended_and_cut_to_the_slide():
    found = corrections(Annotation(shapely.Polygon([(-100, 0), (100, 200), (100, 0), (-100, 200)]), "Stroma"))
    assert [label.geometry.area for label in found.labels] == [10_000]


def test_class_names():
    names = ClassNames({"Muscle": "stroma", "Tumor": "ignore"})
    expected = {
        "ARTEFACT": "Artifact",
        "immune_cells": "Lymphocytes",
        " muscle": "Stroma",
        "Tumor": "Ignore",
        "x": None,
    }
    assert {name: names(name) for name in expected} == expected


def test_a_small_label_wins_inside_a_large_one():
    large, small = Label(box(0, 0, 1000, 1000), "Stroma", ""), Label(box(200, 200, 600, 600), "Adipose", "")
    outer, inner = sample_labels([large, small], 50, 10)
    assert len(outer) == 400 - 64 and not shapely.contains_xy(small.geometry, *outer.T).any() and len(inner) == 64
