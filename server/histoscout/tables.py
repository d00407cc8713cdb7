"""Text files and tables as people and spreadsheets save them."""

import csv
import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from histoscout.errors import InvalidInput

_SEPARATORS = "\t,;|"
_MAX_TITLE_LINES = 30
MAX_FILE_BYTES = 256 << 20


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InvalidInput(
                f"{path.name} is larger than {MAX_FILE_BYTES >> 20} MB. Check that it is the right file."
            )
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InvalidInput(f"{path.name} is not UTF-8 text. Save it as UTF-8, such as 'CSV UTF-8'.") from error


@dataclass(frozen=True)
class Row:
    where: str
    cells: dict[str, str]
    headings: Mapping[str, str]
    """What the file calls each column."""
    separator: str
    others: dict[str, str]
    """The cells of all other columns, by heading."""

    def position(self, column: str, whole: bool = False) -> float:
        """A number of pixels. Where they are `whole`, or cells lie between semicolons, a point may mean thousands."""
        text = self.cells[column]
        if (whole or self.separator == ";") and re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text):
            raise InvalidInput(
                f"{self.where}: the point in {self.headings[column]} '{text}' could mean thousands or decimals. "
                "Save the table without thousands separators, and with at most two decimals."
            )
        return self.number(column)

    def number(self, column: str) -> float:
        text, heading = self.cells[column], self.headings[column]
        if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
            raise InvalidInput(f"{self.where}: the comma in '{text}' could mean thousands or decimals. Leave it out.")
        try:
            if math.isfinite(value := float(text.replace(",", "."))):
                return value
        except ValueError:
            pass
        raise InvalidInput(f"{self.where}: {heading} is '{text}', which is not a number. Mend or remove that row.")


def read_table(
    text: str, where: str, columns: Mapping[str, Sequence[str]], required: Sequence[str]
) -> list[Row] | None:
    """Return the rows below the first line that has the required headings, or None if there is no such line.

    `columns` gives the headings, in lower case, that each column may have. Blank rows are left out.
    """
    lines = text.splitlines(keepends=True)
    for start, line in enumerate(lines[:_MAX_TITLE_LINES]):
        for separator in _SEPARATORS:
            headings = [heading.lower() for heading in _headings(line, separator)]
            places = {
                column: headings.index(present[0])
                for column, names in columns.items()
                if (present := [name for name in names if name in headings])
            }
            if set(required) <= set(places):
                return _rows(lines, start, separator, places, where)
    return None


def _headings(line: str, separator: str) -> list[str]:
    return [cell.strip(' "\r\n\t\xa0') for cell in line.split(separator)]


def _rows(lines: list[str], start: int, separator: str, places: dict[str, int], where: str) -> list[Row]:
    rows, header = [], _headings(lines[start], separator)
    headings = {column: header[n] for column, n in places.items()}
    reader = csv.reader(lines[start + 1 :], delimiter=separator, skipinitialspace=True)
    try:
        for raw in reader:
            cells, place = [cell.strip() for cell in raw], f"{where}, line {start + 1 + reader.line_num}"
            if any(cells[len(header) :]):
                raise InvalidInput(f"{place} has more cells than the header. Check it for stray separators.")
            if any(cells):
                named = {column: cells[n] if n < len(cells) else "" for column, n in places.items()}
                rest = {h: c for n, (h, c) in enumerate(zip(header, cells, strict=False)) if n not in places.values()}
                rows.append(Row(place, named, headings, separator, {h: c for h, c in rest.items() if h}))
    except csv.Error as error:
        raise InvalidInput(f"{where} is not a valid table ({error}). Check its quotation marks.") from error
    return rows


def to_table(rows: Iterable[Sequence[object]], separator: str = ",") -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""

    def as_text(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell

    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode()
