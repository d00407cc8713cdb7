"""Read the GeoJSON that any version of QuPath exports."""

import json
from collections.abc import Iterator
from typing import Any

import shapely

from histoscout.annotations.annotation import Annotation
from histoscout.errors import InvalidInput

_DETECTIONS = ("detection", "tile", "cell")


def read_geojson(text: str, where: str) -> list[Annotation]:
    """Takes a FeatureCollection, an array of features, one feature or a bare geometry."""
    try:
        # The standard library's parser, because QuPath writes NaN and repeats keys.
        features = list(_features(json.loads(text)))
    except (AttributeError, RecursionError, TypeError, ValueError) as error:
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


def _features(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, list):
        for item in node:
            yield from _features(item)
    elif node.get("type") == "FeatureCollection":
        yield from _features(node.get("features", []))
    elif node.get("type") == "Feature":
        if node.get("geometry"):  # a hierarchy's root has none
            yield node
        yield from _features((node.get("properties") or {}).get("childObjects", []))
    else:
        yield {"geometry": node}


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
        geometry=shapely.force_2d(shapely.geometry.shape(feature["geometry"])),
        class_name=str(named).strip(),
        identity=identity,
        is_detection=kind.lower().removeprefix("path").removesuffix("object") in _DETECTIONS,
        on_first_plane=not (plane.get("z") or plane.get("t")),
        predicted_class=str(properties["metadata"].get("histoscout.class", named)).strip() if marked else "",
    )
