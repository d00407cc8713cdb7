"""Results as the GeoJSON that QuPath reads."""

import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import geojson
import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.annotations.patches import Patches
from histoscout.annotations.polygons import Region
from histoscout.classes import COLORS, LABEL_CLASSES, TISSUE_CLASSES


@dataclass(frozen=True)
class Origin:
    """What made a set of features."""

    task: str
    model_name: str
    model_fingerprint: str
    slide_fingerprint: str


def polygons_geojson(regions: list[Region], to_mm2: Callable[[float], float], origin: Origin) -> bytes:
    def measurements(region: Region) -> dict[str, float]:
        return {"Area mm^2": round(to_mm2(region.polygon.area), 6), "Confidence": region.confidence}

    return _collection(_feature(r.polygon, r.label, measurements(r), origin) for r in regions)


def points_geojson(patches: Patches, origin: Origin) -> bytes:
    """The HistoROI paper's form: one MultiPoint for each class."""
    points = {name: patches.centres[patches.labels == label] for label, name in enumerate(TISSUE_CLASSES)}
    return _collection(
        _feature(shapely.MultiPoint(centres), name, {}, origin) for name, centres in points.items() if len(centres)
    )


def tiles_geojson(patches: Patches, origin: Origin) -> bytes:
    """A tile for each patch, with its probabilities as measurements, for QuPath's measurement maps."""
    half = np.array(patches.size_px) / 2
    boxes = shapely.box(*np.round(patches.centres - half, 1).T, *np.round(patches.centres + half, 1).T)
    rows = patches.probabilities.astype(float).round(4).tolist()
    return _collection(
        _feature(box, LABEL_CLASSES[label], dict(zip(LABEL_CLASSES, row, strict=True)), origin, "tile")
        for box, label, row in zip(boxes, patches.labels, rows, strict=True)
    )


def _feature(
    geometry: BaseGeometry,
    label: str,
    measurements: dict[str, float],
    origin: Origin,
    kind: str = "annotation",
) -> geojson.Feature:
    # The same prediction always has the same id, so equal runs give equal files.
    identity = uuid.uuid5(uuid.NAMESPACE_OID, f"{origin}{label}{geometry.wkb_hex}")
    properties = {
        "objectType": kind,
        "classification": {"name": label, "color": COLORS[label]},
        "measurements": measurements,
        "metadata": {"histoscout.task": origin.task, "histoscout.model": origin.model_name},
    }
    feature = geojson.Feature(str(identity), None, properties)
    feature["geometry"] = msgspec.Raw(shapely.to_geojson(geometry))  # spares Python a walk over every vertex
    return feature


def _collection(features: Iterable[geojson.Feature]) -> bytes:
    return msgspec.json.encode(geojson.FeatureCollection(list(features)))
