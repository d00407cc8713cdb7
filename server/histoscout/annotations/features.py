"""Results as the GeoJSON that QuPath reads."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, cast

import geojson
import msgspec
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.patches import Patches
from histoscout.annotations.polygons import Region
from histoscout.annotations.prediction_ids import prediction_id
from histoscout.classes import COLORS, GLASS, LABEL_CLASSES, TISSUE_CLASSES, Color


@dataclass(frozen=True)
class Origin:
    """What made a set of features."""

    task: str
    model_name: str
    colors: Mapping[str, Color]


def polygons_geojson(regions: list[Region], to_mm2: Callable[[float], float], origin: Origin) -> bytes:
    def measurements(region: Region) -> dict[str, float]:
        return {"Area mm^2": round(to_mm2(region.polygon.area), 6), "Confidence": region.confidence}

    made = [_prediction(region.polygon, region.label, measurements(region), origin) for region in regions]
    for item, region in zip(made, regions, strict=True):
        if region.kind:  # QuPath shows an object's name on the slide
            item.properties["name"] = item.properties["metadata"]["histoscout.artifact"] = region.kind
    return feature_collection(made)


class _StoredFeature(msgspec.Struct):
    geometry: msgspec.Raw
    properties: dict[str, Any]


class _StoredCollection(msgspec.Struct):
    features: list[_StoredFeature]


def read_regions(content: bytes) -> list[Region]:
    """The reverse of `polygons_geojson`."""
    return [
        Region(
            cast(shapely.Polygon, shapely.from_geojson(bytes(item.geometry))),
            item.properties["classification"]["name"],
            item.properties["measurements"]["Confidence"],
            item.properties["metadata"].get("histoscout.artifact"),
        )
        for item in msgspec.json.decode(content, type=_StoredCollection).features
    ]


def points_geojson(patches: Patches, origin: Origin) -> bytes:
    """The HistoROI paper's form: one MultiPoint for each class."""
    points = {name: patches.centres[patches.labels == label] for label, name in enumerate(TISSUE_CLASSES)}
    return feature_collection(
        _prediction(shapely.MultiPoint(centres), name, {}, origin) for name, centres in points.items() if len(centres)
    )


def tiles_geojson(patches: Patches, origin: Origin) -> bytes:
    """A tile for each patch, with its probabilities as measurements, for QuPath's measurement maps."""
    boxes = [shapely.box(*edges) for edges in patches.edges.tolist()]
    rows = patches.probabilities.astype(float).round(4).tolist()
    return feature_collection(
        _prediction(box, LABEL_CLASSES[label], dict(zip(LABEL_CLASSES, row, strict=True)), origin, "tile")
        for box, label, row in zip(boxes, patches.labels, rows, strict=True)
    )


def _prediction(
    geometry: BaseGeometry, label: str, measurements: dict[str, float], origin: Origin, kind: str = "annotation"
) -> geojson.Feature:
    metadata = {"histoscout.model": origin.model_name, "histoscout.class": label}
    identity = prediction_id(origin.task, label, geometry)
    return feature(identity, geometry, label, measurements, metadata, kind, origin.colors)


def feature(
    identity: str,
    geometry: BaseGeometry,
    class_name: str,
    measurements: dict[str, float],
    metadata: dict[str, str],
    kind: str = "annotation",
    colors: Mapping[str, Color] = COLORS,
) -> geojson.Feature:
    classification = {"name": class_name, "color": colors.get(class_name, COLORS[GLASS])}
    properties = {
        "objectType": kind,
        "classification": classification,
        "measurements": measurements,
        "metadata": metadata,
    }
    made = geojson.Feature(identity, None, properties)
    made["geometry"] = msgspec.Raw(shapely.to_geojson(geometry))  # spares Python a walk over every vertex
    return made


def feature_collection(features: Iterable[geojson.Feature]) -> bytes:
    return msgspec.json.encode(geojson.FeatureCollection(list(features)))
