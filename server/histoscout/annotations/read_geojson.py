"""Read the GeoJSON that any version of QuPath exports."""

import json
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.annotation import Annotation
from histoscout.errors import InvalidInput
from histoscout.tables import MAX_OBJECTS, MAX_VALUES, MAX_VERTICES, check_count

_DETECTIONS = ("detection", "tile", "cell")
MAX_NESTING = 50


def read_geojson(text: str, where: str) -> list[Annotation]:
    """Takes a FeatureCollection, an array of features, one feature or a bare geometry."""
    check_count(text.count('"coordinates"'), MAX_OBJECTS, "objects", where)
    check_count(text.count("[") + text.count("{"), MAX_VERTICES, "vertices", where)
    check_count(text.count(","), MAX_VALUES, "values", where)
    try:
        return _read(text, where)
    except RecursionError as error:
        raise InvalidInput(f"{where} nests objects more than {MAX_NESTING} deep. Export a flat list.") from error


def _read(text: str, where: str) -> list[Annotation]:
    try:
        # The standard library's parser, because QuPath writes NaN and repeats keys.
        features = list(_features(json.loads(text), 0))
    except (AttributeError, TypeError, ValueError) as error:
        raise InvalidInput(f"{where} is not valid GeoJSON ({error}). Export it from QuPath again.") from error
    annotations = []
    for number, feature in enumerate(features, 1):
        try:
            annotations.append(_annotation(feature))
        except (
            ArithmeticError,
            AttributeError,
            LookupError,
            TypeError,
            ValueError,
            shapely.errors.ShapelyError,
        ) as error:
            raise InvalidInput(f"Object {number} in {where} is not valid ({error!r}). Mend or remove it.") from error
    return annotations


def _features(node: Any, depth: int) -> Iterator[dict[str, Any]]:
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(node, list):
        for item in node:
            yield from _features(item, depth + isinstance(item, list))
    elif _type(node) == "featurecollection":
        yield from _features(node.get("features", []), depth + 1)
    elif _type(node) == "feature":
        if node.get("geometry"):  # a hierarchy's root has none
            yield node
        if children := (node.get("properties") or {}).get("childObjects"):
            yield from _features(children, depth + 1)
    else:
        yield {"geometry": node}


def _type(node: dict[str, Any]) -> str:
    """In any case, as shapely takes it."""
    return str(node.get("type")).lower()


def _shape(geometry: dict[str, Any], depth: int = 0) -> BaseGeometry:
    if depth > MAX_NESTING:
        raise RecursionError
    if _type(geometry) == "geometrycollection":
        return shapely.GeometryCollection([_shape(member, depth + 1) for member in geometry["geometries"]])
    with np.errstate(invalid="ignore"):  # a shape with NaN is reported later
        return shapely.force_2d(shapely.geometry.shape(geometry))


def _annotation(feature: dict[str, Any]) -> Annotation:
    properties, identity = feature.get("properties") or {}, str(feature.get("id", "")).lower()
    named = properties.get("classification") or ""
    if isinstance(named, dict):
        named = named.get("name") or ": ".join(named.get("names", []))
    # Before version 0.3, the id held the kind of object.
    kind = str(properties.get("objectType") or properties.get("object_type") or properties.get("type") or identity)
    plane, metadata = feature["geometry"].get("plane") or {}, properties.get("metadata")
    marked = isinstance(metadata, dict) and "histoscout.model" in metadata
    return Annotation(
        geometry=_shape(feature["geometry"]),
        class_name=str(named).strip(),
        identity=identity,
        is_detection=kind.lower().removeprefix("path").removesuffix("object") in _DETECTIONS,
        on_first_plane=not (plane.get("z") or plane.get("t")),
        predicted_class=str(properties["metadata"].get("histoscout.class", named)).strip() if marked else "",
    )
