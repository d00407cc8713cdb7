import json
from contextlib import suppress

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from histoscout.annotations.features import feature, feature_collection
from histoscout.annotations.point_tables import historoi_csv, read_points
from histoscout.annotations.prediction_ids import prediction_id
from histoscout.annotations.read_geojson import read_geojson
from histoscout.annotations.read_xml import read_xml
from histoscout.classes import LABEL_CLASSES, TISSUE_CLASSES
from histoscout.errors import InvalidInput
from histoscout.labels.corrections import find_corrections
from histoscout.labels.import_file import _refuse_unclear_edits
from histoscout.labels.names import IGNORE, ClassNames
from histoscout.labels.outlines import find_outlines
from histoscout.organs.names import parse_organs
from histoscout.slides.info import SlideInfo
from tests.annotations.mangling import mangled_json, mangled_text

SLIDE = SlideInfo("a.svs", "0" * 32, 3000, 2000, 1.0, 1.0, "file", 700, 300)
ORGANS = ["Liver", "Kidney", "Lymph node", "Urinary bladder", "Spinal cord", "Pancreas", "Ovary"]

corners = st.lists(st.tuples(*[st.integers(0, 10**7).map(lambda n: n / 100)] * 2), min_size=1, max_size=6)
hulls = corners.map(lambda xy: shapely.MultiPoint(xy).convex_hull).filter(lambda hull: hull.area > 1)
shapes = corners.map(shapely.MultiPoint) | hulls | hulls.map(lambda hull: hull.buffer(9, 1) - hull)
spellings = st.sampled_from([str, str.upper, str.lower, lambda name: f" {name.replace(' ', '_')}\xa0"])

SQUARE = shapely.box(0, 0, 90, 90)
GEOJSON = json.loads(
    feature_collection(
        [
            feature(prediction_id("tissue", "Stroma", SQUARE), SQUARE, "Stroma", {}, {"histoscout.model": "a"}),
            feature("b", shapely.GeometryCollection([SQUARE, shapely.MultiPoint([(1, 2)])]), "Liver", {}, {}),
        ]
    )
)


def halo(name, xy, kind="Polygon"):
    vertices = "".join(f'<V X="{x}" Y="{y}"/>' for x, y in xy)
    region = f'<Region Type="{kind}"><Vertices>{vertices}</Vertices></Region>'
    return f'<Annotations><Annotation Name="{name}"><Regions>{region}</Regions></Annotation></Annotations>'


def asap(name, xy, kind="Polygon"):
    vertices = "".join(f'<Coordinate X="{x}" Y="{y}"/>' for x, y in xy)
    item = f'<Annotation Type="{kind}" PartOfGroup="{name}"><Coordinates>{vertices}</Coordinates></Annotation>'
    return f"<ASAP_Annotations><Annotations>{item}</Annotations></ASAP_Annotations>"


def use(read, *arguments):
    """What a parser lets through must not break the steps after it."""
    with suppress(InvalidInput):
        annotations = read(*arguments)
        found = find_corrections(annotations, [], SLIDE, ClassNames()).labels
        assert all(shapely.box(0, 0, 3000, 2000).covers(label.geometry) for label in found)
        find_outlines(annotations, SLIDE, {})
        _refuse_unclear_edits(annotations, "a")


@given(st.lists(st.tuples(shapes, st.text().map(str.strip)), max_size=3))
def test_geojson_survives_a_round_trip(objects):
    text = feature_collection(feature("a", shape, name, {}, {}) for shape, name in objects).decode()
    assert [(a.geometry, a.class_name) for a in read_geojson(text, "a")] == objects


@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 10**6), st.sampled_from([*TISSUE_CLASSES, "+ve"]))))
def test_the_authors_csv_survives_a_round_trip(rows):
    points = [(shapely.Point(x, y), name) for x, y, name in rows]
    assert [(a.geometry, a.class_name) for a in read_points(historoi_csv(points, SLIDE).decode(), "a", SLIDE)] == points


@given(hulls, st.sampled_from([halo, asap]))
def test_xml_survives_a_round_trip(hull, write):
    [read] = read_xml(write("Liver", hull.exterior.coords), "a")
    assert read.class_name == "Liver" and read.geometry.equals(hull)


@given(mangled_json(GEOJSON).map(json.dumps) | mangled_text(json.dumps(GEOJSON)))
def test_mangled_geojson_is_read_or_refused(text):
    use(read_geojson, text, "a")


@given(mangled_text("x\ty\tclass\tz\n1.5\t2\tTumor\t0\n") | mangled_text('dim1;dim2;label\n800;900;"e"\n1;2;s\n'))
def test_mangled_points_are_read_or_refused(text):
    use(read_points, text, "a", SLIDE)


@given(st.data(), st.sampled_from([halo, asap]), st.sampled_from(["Polygon", "Spline", "Ellipse", "Rectangle"]))
def test_mangled_xml_is_read_or_refused(data, write, kind):
    xy = data.draw(st.lists(st.tuples(*[st.sampled_from([0, 5, 90, 1e300, "nan"])] * 2), max_size=5))
    use(read_xml, write("Liver", xy, kind), "a")
    use(read_xml, data.draw(mangled_text(write("Liver", SQUARE.exterior.coords, kind))), "a")


def test_a_feature_keeps_its_class_however_its_type_is_spelled():
    assert read_geojson(json.dumps(GEOJSON["features"][1] | {"type": "FEATURE"}), "a")[0].class_name == "Liver"


@pytest.mark.parametrize("x", ["Infinity", "1e300"])
def test_a_prediction_that_is_far_off_is_reported(x):
    text = json.dumps(GEOJSON["features"][0]).replace("[0.0, 90.0]", f"[{x}, 90.0]")
    _refuse_unclear_edits(annotations := read_geojson(text, "a"), "a")
    assert find_corrections(annotations, [], SLIDE, ClassNames()).skipped == {"outside the slide": 1}


def test_points_outside_the_slide_are_counted():
    points = read_points("dim1,dim2,label\n699,400,s\n800,400,s\n800,2301,s\n", "a", SLIDE)
    found = find_corrections(points, [], SLIDE, ClassNames())
    assert len(found.labels) == 1 and found.skipped == {"outside the slide": 2}


@given(st.dictionaries(st.sampled_from(ORGANS), st.booleans()), spellings, st.sampled_from([",", "; ", " and ", "\n"]))
def test_a_list_of_organs_survives_a_round_trip(organs, spell, separator):
    assert parse_organs(separator.join(spell(name) + "?" * (not needed) for name, needed in organs.items())) == organs


@given(st.text() | mangled_text("L-SG-LN, kidney (left) x2; parathyroid (optional)"))
def test_any_list_of_organs_is_read_or_refused(text):
    with suppress(InvalidInput):
        assert all(parse_organs(text))


@given(st.sampled_from(LABEL_CLASSES), spellings, st.text())
def test_class_names_match_in_any_spelling_and_any_name_can_be_mapped(name, spell, theirs):
    assert ClassNames()(spell(name)) == ClassNames({theirs: spell(name)})(theirs) == name
    assert ClassNames()(theirs) in (*LABEL_CLASSES, IGNORE, None)
