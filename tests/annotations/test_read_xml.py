import math
from xml.etree import ElementTree

import pytest

from histoscout.annotations.read_xml import read_xml
from histoscout.errors import InvalidInput


def shoelace(vertices):
    xy = [(float(v.get("X")), float(v.get("Y"))) for v in vertices]
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(xy, xy[1:] + xy[:1], strict=True))) / 2


def areas(path):
    return {a.class_name: a.geometry.area for a in read_xml(path.read_text("utf-8-sig"), path.name)}


def test_aperio_layers_have_the_areas_that_imagescope_states(data):
    for path in (data / "annotations/aperio").iterdir():
        layers = ElementTree.parse(path).findall("Annotation")
        stated = [sum(abs(float(r.get("Area"))) for r in layer.iter("Region")) for layer in layers]
        assert list(areas(path).values()) == pytest.approx([area for area in stated if area], rel=0.01)
        assert "CaP" in areas(path)


@pytest.mark.parametrize("name", ["example", "multiple_holes", "test_layers"])
def test_halo_layers_lose_their_negative_regions(data, name):
    path = data / f"annotations/halo/{name}.annotations"
    signed = {
        layer.get("Name"): sum(
            shoelace(r.iter("V")) * (1 - 2 * int(r.get("NegativeROA"))) for r in layer.iter("Region")
        )
        for layer in ElementTree.parse(path).findall("Annotation")
    }
    assert areas(path) == pytest.approx(signed, rel=0.01)


def test_halo_shapes_count_and_its_rulers_pins_and_lines_do_not(data):
    for name in ("test_types", "test_comments"):
        path, total = data / f"annotations/halo/{name}.annotations", 0
        for region in ElementTree.parse(path).iter("Region"):
            width, height = (abs(float(region[0][0].get(k)) - float(region[0][-1].get(k))) for k in "XY")
            sizes = {"Rectangle": width * height, "Ellipse": math.pi / 4 * width * height}
            total += sizes.get(region.get("Type"), shoelace(region.iter("V")) * (region.get("HasEndcaps") == "0"))
        assert areas(path) == pytest.approx({"Layer 1": total}, rel=0.01)
    assert areas(data / "annotations/halo/luna_annotation_from_halo.xml") == {"Layer 1": 351, "Tumor": 60.5}


def test_asap_groups(data):
    path = data / "annotations/asap/patient_004_node_4.xml"
    assert areas(path) == pytest.approx({"Tumor": sum(map(shoelace, ElementTree.parse(path).iter("Coordinates")))})
    path = data / "annotations/asap/asap1.xml"
    _, box, polygon, spline, _ = map(shoelace, ElementTree.parse(path).iter("Coordinates"))
    assert box + polygon + spline < areas(path)["None"] < box + polygon + 1.6 * spline


def test_an_island_in_a_hole_stays():
    def square(side, negative):
        corners = f'<V X="-{side}" Y="-{side}"/><V X="{side}" Y="{side}"/>'
        return f'<Region Type="Rectangle" NegativeROA="{negative}"><Vertices>{corners}</Vertices></Region>'

    regions = square(1, 0) + square(5, 0) + square(3, 1)
    text = f"<Annotations><Annotation><Regions>{regions}</Regions></Annotation></Annotations>"
    assert read_xml(text, "x")[0].geometry.area == 100 - 36 + 4


@pytest.mark.parametrize(
    "text", ["<Annotations>", "<svg/>", '<!DOCTYPE a [<!ENTITY e "x">]><Annotations>&e;</Annotations>']
)
def test_other_xml_is_refused(text):
    with pytest.raises(InvalidInput, match="not valid HALO"):
        read_xml(text, "x")
