"""Text files and tables as people and spreadsheets save them."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from histoscout.errors import InvalidInput

_SEPARATORS = "\t,;|"
_MAX_TITLE_LINES = 30
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
MAX_FILE_BYTES = 256 << 20
MAX_LINES = 1_000_000
MAX_VALUES = 20_000_000
MAX_OBJECTS = 500_000
MAX_VERTICES = 5_000_000


def check_count(count: int, most: int, what: str, where: str) -> None:
    """Parsers count marks in the text before they build anything, so that a refusal takes no memory."""
    if count > most:
        raise InvalidInput(f"{where} has more than {most:,} {what}. Check that it is the right file, or split it.")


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
    check_count(max(map(text.count, "\r\n")), MAX_LINES, "lines", where)
    check_count(max(map(text.count, _SEPARATORS)), MAX_VALUES, "cells", where)
    lines = io.StringIO(text, newline="").readlines()
    for start in range(min(len(lines), _MAX_TITLE_LINES)):
        for separator in _SEPARATORS:
            records = _records(lines, start, separator, where)
            try:
                _, header = next(records)
            except InvalidInput:  # a title need not be a valid row
                continue
            headings = [plain_heading(heading) for heading in header]
            places = {
                column: headings.index(present[0])
                for column, names in columns.items()
                if (present := [name for name in map(plain_heading, names) if name in headings])
            }
            if set(required) <= set(places):
                if twice := [header[n] for n in places.values() if headings.count(headings[n]) > 1]:
                    raise InvalidInput(f"{where} has two columns named '{twice[0]}'. Merge them, or rename one.")
                return [_row(place, cells, header, places, separator) for place, cells in records if any(cells)]
    return None


def plain_heading(heading: str) -> str:
    return " ".join(heading.lower().replace("_", " ").split())


def _records(lines: list[str], start: int, separator: str, where: str) -> Iterator[tuple[str, list[str]]]:
    """Each row's place and cells. Only a quotation that is never closed takes in the line added at the end."""
    reader = csv.reader(chain(islice(lines, start, None), ["\n"]), delimiter=separator, skipinitialspace=True)
    place = f"{where}, line {start + 1}"
    try:
        for raw in reader:
            if raw and start + reader.line_num > len(lines):
                raise InvalidInput(f"{place} opens a quotation mark that is never closed. Close or remove it.")
            yield place, [_unguarded(cell.strip()) for cell in raw]
            place = f"{where}, line {start + reader.line_num + 1}"
    except csv.Error as error:
        raise InvalidInput(f"{place} is not a valid row ({error}). Check its quotation marks.") from error


def _unguarded(cell: str) -> str:
    """Without the apostrophe that `to_table` adds."""
    return cell[1:] if cell.startswith("'") and cell.startswith(_FORMULA_STARTS, 1) else cell


def _row(place: str, cells: list[str], header: list[str], places: dict[str, int], separator: str) -> Row:
    if any(cells[len(header) :]):
        raise InvalidInput(f"{place} has more cells than the header. Check it for stray separators.")
    named = {column: cells[n] if n < len(cells) else "" for column, n in places.items()}
    others = {h: c for n, (h, c) in enumerate(zip(header, cells, strict=False)) if h and n not in places.values()}
    return Row(place, named, {column: header[n] for column, n in places.items()}, separator, others)


def to_table(rows: Iterable[Sequence[object]], separator: str = ",") -> bytes:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""

    def as_text(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell

    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode()
