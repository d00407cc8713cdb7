import csv
import io
import json
import uuid

import cv2
import geojson
import numpy as np
import pytest
import shapely
from PIL import Image

from histoscout.classes import COLORS, LABEL_CLASSES, TISSUE_CLASSES
from histoscout.results import Output
from histoscout.slides.geometry import Box
from histoscout.slides.slide import open_slide
from histoscout.tissue import classify_tissue
from tests.helpers import class_at, shapes, write_tiff


@pytest.fixture(scope="module")
def result(drawn_slide):
    return classify_tissue(drawn_slide, outputs=list(Output))


@pytest.mark.parametrize("output", [Output.POLYGONS, Output.POINTS, Output.TILES])
def test_geojson_has_the_form_that_qupath_needs(result, output):
    collection = geojson.loads(result.files[output])
    assert collection.is_valid
    assert len({uuid.UUID(feature.id) for feature in collection.features}) == len(collection.features) > 0
    for name, shape, properties in shapes(result.files[output]):
        assert shape.is_valid and properties["classification"]["color"] == list(COLORS[name])


def test_summary_polygons_and_mask_tell_one_story(result):
    areas = dict.fromkeys(TISSUE_CLASSES, 0)
    for name, shape, properties in shapes(result.files[Output.POLYGONS]):
        areas[name] += shape.area / 1e6
        assert properties["measurements"]["Area mm^2"] == pytest.approx(shape.area / 1e6, abs=1e-6)
        assert 0 < properties["measurements"]["Confidence"] <= 1
    assert result.summary.areas_mm2 == pytest.approx(areas, abs=1e-4)
    assert areas["Artifact"] > 0.1
    mask = np.asarray(Image.open(io.BytesIO(result.files[Output.MASK]))) > 0
    assert mask.sum() * np.prod(result.summary.mask.downsample) / 1e6 == pytest.approx(result.summary.usable_mm2, 0.01)


def test_glass_gets_no_polygon_and_pen_is_an_artifact(result):
    polygons = result.files[Output.POLYGONS]
    assert (class_at(polygons, 60, 60), class_at(polygons, 2650, 1000)) == (None, "Artifact")


def test_points_are_the_patch_table_by_class(result):
    rows = list(csv.DictReader(io.StringIO(result.files[Output.PATCHES].decode())))
    points = shapes(result.files[Output.POINTS])
    assert len({name for name, _, _ in points}) == len(points)
    assert {(name, p.x, p.y) for name, shape, _ in points for p in shape.geoms} == {
        (row["class"], float(row["x"]), float(row["y"])) for row in rows
    }
    probabilities = np.array([[float(row[name]) for name in LABEL_CLASSES] for row in rows])
    assert probabilities.sum(1) == pytest.approx(1, abs=1e-3)
    assert ((probabilities[:, :-1] > 0.3).sum(1) == 2).any(), "a patch on a border shows both its classes"


def test_a_region_is_filled_exactly_to_its_outline(drawn_slide):
    region = shapely.Polygon([(700, 500), (1900, 700), (1200, 1250)])
    found = shapes(classify_tissue(drawn_slide, region=region).files[Output.POLYGONS])
    assert shapely.union_all([shape for _, shape, _ in found]).symmetric_difference(region).area < 300


@pytest.mark.parametrize("side", [5, 900])
def test_a_blank_slide_is_a_result_without_tissue(tmp_path, side):
    path = write_tiff(tmp_path / "blank.tif", np.full((side, side, 3), 225, np.uint8))
    result = classify_tissue(path, outputs=list(Output))
    assert result.summary.tissue_mm2 == 0
    assert json.loads(result.files[Output.POLYGONS])["features"] == []


def test_real_tissue_gets_its_classes(data):
    result = classify_tissue(data / "slides/lymph-node-10x.svs", region=shapely.box(8000, 4500, 13958, 8000))
    places = {(10200, 6400): "Lymphocytes", (12200, 5900): "Adipose", (13500, 4700): None}
    assert {place: class_at(result.files[Output.POLYGONS], *place) for place in places} == places


def test_artifacts_are_found_on_real_tissue_and_told_apart(data, tmp_path):
    with open_slide(data / "slides/colon-cancer-20x.svs") as slide:
        pixels = slide.view(1.0).read(Box(0, 0, 2048, 2048))
    pixels[:600] = cv2.GaussianBlur(pixels[:600], (0, 0), 5)
    pixels[1200:1500] = pixels[1200:1500] * np.array([0.15, 0.5, 0.3])

    result = classify_tissue(write_tiff(tmp_path / "spoiled.tif", pixels))

    polygons = shapes(result.files[Output.POLYGONS])
    kinds = [
        next(p.get("name") for _, shape, p in polygons if shape.covers(shapely.Point(1500, y)))
        for y in (300, 900, 1350)
    ]
    assert kinds == ["blur", None, "pen"]
    areas = result.summary.artifacts_mm2
    assert areas["pen"] == pytest.approx(0.3 * 2.048, rel=0.2)
    assert sum(areas.values()) == pytest.approx(result.summary.areas_mm2["Artifact"], abs=0.001)
