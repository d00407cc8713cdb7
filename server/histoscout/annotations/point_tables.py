"""Points in tables: QuPath's TSV and the HistoROI authors' CSV."""

from collections.abc import Iterable

from shapely import Point

from histoscout import classes
from histoscout.annotations.annotation import Annotation
from histoscout.errors import InvalidInput
from histoscout.slides.info import SlideInfo
from histoscout.tables import read_table, to_table

_LETTERS = {
    "e": classes.EPITHELIUM,
    "s": classes.STROMA,
    "l": classes.LYMPHOCYTES,
    "f": classes.ADIPOSE,
    "a": classes.ARTIFACT,
    "m": classes.MISCELLANEOUS,
}
_QUPATH = {"x": ["x"], "y": ["y"], "class": ["class", "classification", "label", "name"], "z": ["z"], "t": ["t"]}
_HISTOROI = {"x": ["dim1"], "y": ["dim2"], "class": ["label", "preds"]}
_PROBABILITIES = {name: [name.lower()] for name in classes.LABEL_CLASSES}


def read_points(text: str, where: str, slide: SlideInfo) -> list[Annotation]:
    """The rows of HistoROI's prediction files and of our table of patches get a `predicted_class`."""
    if (rows := read_table(text, where, _HISTOROI, ["x", "y", "class"])) is not None:
        return [
            Annotation(
                Point(
                    row.position("x", whole=True) - slide.bounds_x_px, row.position("y", whole=True) - slide.bounds_y_px
                ),
                name := _LETTERS.get(row.cells["class"].lower(), row.cells["class"]),
                predicted_class=name if row.headings["class"].lower() == "preds" else "",
            )
            for row in rows
        ]
    if (rows := read_table(text, where, _QUPATH | _PROBABILITIES, ["x", "y", "class"])) is not None:
        return [
            Annotation(
                Point(row.position("x"), row.position("y")),
                row.cells["class"],
                on_first_plane=not any(row.cells.get(axis) and row.number(axis) for axis in "zt"),
                predicted_class=row.cells["class"] if _PROBABILITIES.keys() <= row.cells.keys() else "",
            )
            for row in rows
        ]
    raise InvalidInput(f"{where} is neither GeoJSON nor a table with the columns x, y, class or dim1, dim2, label.")


def qupath_tsv(points: Iterable[tuple[Point, str]]) -> bytes:
    return to_table([("x", "y", "class"), *((point.x, point.y, name) for point, name in points)], "\t")


def historoi_csv(points: Iterable[tuple[Point, str]], slide: SlideInfo) -> bytes:
    """Whole pixels of OpenSlide's level 0. The authors count glass as artifact."""
    letters = {name: letter for letter, name in _LETTERS.items()} | {classes.GLASS: "a"}
    rows = (
        (round(point.x) + slide.bounds_x_px, round(point.y) + slide.bounds_y_px, letters.get(name, name))
        for point, name in points
    )
    return to_table([("dim1", "dim2", "label"), *rows])
