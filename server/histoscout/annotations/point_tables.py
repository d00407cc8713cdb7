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


def read_points(text: str, where: str, slide: SlideInfo) -> list[Annotation]:
    if (rows := read_table(text, where, _HISTOROI, ["x", "y", "class"])) is not None:
        return [
            Annotation(
                Point(row.number("x") - slide.bounds_x_px, row.number("y") - slide.bounds_y_px),
                _LETTERS.get(row.cells["class"].lower(), row.cells["class"]),
            )
            for row in rows
        ]
    if (rows := read_table(text, where, _QUPATH, ["x", "y", "class"])) is not None:
        return [
            Annotation(
                Point(row.number("x"), row.number("y")),
                row.cells["class"],
                on_first_plane=not any(row.cells.get(axis) and row.number(axis) for axis in "zt"),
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
