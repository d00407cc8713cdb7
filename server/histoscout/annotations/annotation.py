"""An object as a file or QuPath gives it, before anything decides whether it is a label."""

from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry


@dataclass(frozen=True)
class Annotation:
    geometry: BaseGeometry
    """In the slide's full-resolution pixels."""
    class_name: str
    """As its author wrote it. Empty if it has none."""
    identity: str = ""
    is_detection: bool = False
    on_first_plane: bool = True
    predicted_class: str = ""
    """What a model called it, if it or the object that it was copied from is a model's."""
