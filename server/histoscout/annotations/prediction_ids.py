"""A prediction's UUID says that it is one, and what its class and shape were when it was made.

QuPath keeps an object's UUID through edits, saves and exports, so the UUID alone tells what a person has
changed since. Predictions lie on quarter pixels, so their sizes are exact. PredictionIds.groovy is the same
scheme for the client.
"""

import enum
import hashlib

import shapely
from shapely.geometry.base import BaseGeometry

_PREFIX = "4157c0"
_TASK_CODES = {"tissue": "01", "organs": "02"}


class Change(enum.Enum):
    NONE = enum.auto()
    RECLASSIFIED = enum.auto()
    RESHAPED = enum.auto()


def prediction_id(task: str, class_name: str, geometry: BaseGeometry) -> str:
    """The first group is the prefix and the task, the second the class, and the rest the shape."""
    if geometry.area:
        size, place = round(geometry.area * 32), list(geometry.bounds)
    else:
        points = shapely.get_coordinates(geometry)
        size, place = len(points), points.sum(0).tolist()
    shape = _hash(" ".join(map(str, [size, *(round(value * 4) for value in place)])))
    return f"{_PREFIX}{_TASK_CODES[task]}-{_hash(class_name)[:4]}-8{shape[:3]}-8{shape[3:6]}-{shape[6:18]}"


def is_prediction(identity: str, task: str | None = None) -> bool:
    return identity.startswith(_PREFIX + (_TASK_CODES[task] if task else "")) and identity.count("-") == 4


def what_changed(identity: str, class_name: str, geometry: BaseGeometry) -> Change:
    """A new class counts for more than a new shape, because it applies to the whole shape."""
    then, now = identity.split("-"), prediction_id("tissue", class_name, geometry).split("-")
    if then[1] != now[1]:
        return Change.RECLASSIFIED
    return Change.NONE if then[4] == now[4] else Change.RESHAPED


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
