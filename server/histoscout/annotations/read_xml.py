"""Read the outlines in HALO, Aperio ImageScope and ASAP files."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element, ParseError

import numpy as np
import shapely
from defusedxml import DefusedXmlException, ElementTree
from scipy.interpolate import CubicSpline
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.annotation import Annotation
from histoscout.arrays import Floats
from histoscout.errors import InvalidInput
from histoscout.tables import MAX_OBJECTS, MAX_VALUES, MAX_VERTICES, check_count

_ELLIPSES = ("ellipse", "2")  # HALO names its shapes, and Aperio numbers them
_RECTANGLES = ("rectangle", "1")
_NO_AREA = ("ruler", "pin", "dot", "pointset", "measurement", "3", "4", "5")


def read_xml(text: str, where: str) -> list[Annotation]:
    """One annotation for each layer or group that has an area, in OpenSlide's level-0 pixels."""
    check_count(text.count("<Region ") + text.count("<Annotation "), MAX_OBJECTS, "objects", where)
    check_count(text.count("<"), MAX_VERTICES, "vertices", where)
    check_count(text.count("="), MAX_VALUES, "values", where)
    try:
        root = ElementTree.fromstring(text.lstrip())
        if root.tag not in ("Annotations", "ASAP_Annotations"):
            raise ValueError(f"it starts with <{root.tag}>")
        layers = list(_asap_groups(root) if root.tag == "ASAP_Annotations" else _layers(root))
    except (DefusedXmlException, KeyError, ParseError, ValueError, shapely.errors.ShapelyError) as error:
        raise InvalidInput(f"{where} is not valid HALO, Aperio or ASAP XML ({error}). Export it again.") from error
    return [Annotation(area, name) for name, area in layers if area.area]


def _layers(root: Element) -> Iterator[tuple[str, BaseGeometry]]:
    for number, layer in enumerate(root.findall("Annotation"), 1):
        drawn = []
        for region in layer.findall("Regions/Region"):
            if region.get("HasEndcaps") != "1":  # an open line
                area = _area(region.get("Type", ""), region.findall("Vertices/*"))
                drawn.append((area, region.get("NegativeROA") == "1"))
        whole: BaseGeometry = shapely.Polygon()
        drawn.sort(key=lambda item: -item[0].area)  # an island in a hole comes after it
        for is_negative, run in groupby(drawn, key=lambda item: item[1]):
            joined = shapely.union_all([area for area, _ in run])
            whole = whole - joined if is_negative else whole | joined
        # Where ImageScope's users leave a layer's name empty, they often name its first attribute.
        names = [layer.get("Name", ""), *(item.get("Name", "") for item in layer.findall("Attributes/Attribute"))]
        yield (
            next((name.strip() for name in names if name.strip() not in ("", "Description")), f"Layer {number}"),
            whole,
        )


def _asap_groups(root: Element) -> Iterator[tuple[str, BaseGeometry]]:
    groups = defaultdict(list)
    for item in root.findall("Annotations/Annotation"):
        groups[item.get("PartOfGroup", "None")].append(_area(item.get("Type", ""), item.findall("Coordinates/*")))
    return ((name, shapely.union_all(areas)) for name, areas in groups.items())


def _area(kind: str, vertices: list[Element]) -> BaseGeometry:
    kind = kind.lower()
    xy = np.array([[float(vertex.attrib[axis].replace(",", ".")) for axis in "XY"] for vertex in vertices])
    if not np.all(np.abs(xy) < 1e9):
        raise ValueError("a coordinate is not a number, or is far beyond any slide")
    if len(xy) == 2 and kind in _ELLIPSES:
        return shapely.transform(shapely.Point(0, 0).buffer(1, 64), lambda unit: xy.mean(0) + unit * np.ptp(xy, 0) / 2)
    if len(xy) == 2 and kind in _RECTANGLES:
        return shapely.box(*xy.min(0), *xy.max(0))
    if len(xy) < 3 or kind in _NO_AREA:
        return shapely.Polygon()
    outline = shapely.Polygon(_spline(xy) if kind == "spline" else xy)
    return shapely.make_valid(outline, method="structure", keep_collapsed=False)


def _spline(xy: Floats) -> Floats:
    curve = CubicSpline(np.arange(len(xy) + 1), np.vstack([xy, xy[:1]]), bc_type="periodic")
    return curve(np.linspace(0, len(xy), 8 * len(xy), endpoint=False))
