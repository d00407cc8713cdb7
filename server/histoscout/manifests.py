"""A study's manifest, as labs save it: a table with a row for each slide."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from histoscout.errors import InvalidInput
from histoscout.tables import Row, check_count, read_table, read_text

SLIDE_HEADINGS = [
    "slide",
    "file",
    "filename",
    "file name",
    "path",
    "image",
    "wsi",
    "slide id",
    "slide name",
]
YES, NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0", "")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
MANIFEST_SUFFIXES = (".csv", ".tsv", ".txt", *_WORKBOOKS)
MAX_WORKBOOK_BYTES = 128 << 20
MAX_SHEET_CELLS = 5_000_000
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c (?>[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9}))[^<>]*+(?<!/)>\s*+<(?!/)""")


def read_manifest(path: Path, columns: Mapping[str, Sequence[str]], required: Sequence[str] = ()) -> list[Row]:
    """The rows of the one sheet that has a column for the slide and the required ones."""
    columns, required = {"slide": SLIDE_HEADINGS, **columns}, ["slide", *required]
    sheets = {name: rows for name, text in _sheets(path) if (rows := read_table(text, name, columns, required))}
    if not sheets:
        raise InvalidInput(f"{path.name} has no rows under the headings {' and '.join(required)}. Name its columns so.")
    if len(sheets) > 1:
        raise InvalidInput(f"Slides are listed in both {' and '.join(list(sheets)[:2])}. Keep one such sheet.")
    [rows] = sheets.values()
    for row in rows:
        if not row.cells["slide"]:
            raise InvalidInput(f"{row.where} names no slide. Fill it in, also where cells are merged.")
    return rows


def _sheets(path: Path) -> Iterator[tuple[str, str]]:
    if path.suffix.lower() not in _WORKBOOKS:
        yield path.name, read_text(path)
        return
    try:
        _check_workbook(path)
        with CalamineWorkbook.from_path(path) as workbook:
            for name in workbook.sheet_names:
                where, sheet = f"{path.name}, sheet '{name}'", workbook.get_sheet_by_name(name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                _check_extent(last_row + 1, last_column + 1, where)
                rows = sheet.to_python(False)
                cells = ([int(c) if isinstance(c, float) and c.is_integer() else c for c in row] for row in rows)
                csv.writer(text := io.StringIO(), delimiter="\t").writerows(cells)
                yield where, text.getvalue()
    except (CalamineError, EOFError, OSError, RuntimeError, ValueError, zipfile.BadZipFile, zlib.error) as error:
        raise InvalidInput(f"Cannot read {path} as a workbook ({error}). Save it again, or as CSV.") from error


def _check_workbook(path: Path) -> None:
    """Calamine holds a sheet as a full grid, so one far cell in a tiny file would take gigabytes."""
    check_count(path.stat().st_size >> 20, MAX_WORKBOOK_BYTES >> 20, "MB", path.name)
    with path.open("rb") as file:
        if file.read(2) != b"PK":  # XLS is no archive
            return
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        check_count(sum(part.file_size for part in parts) >> 20, MAX_WORKBOOK_BYTES >> 20, "MB unpacked", path.name)
        for part in parts:
            with archive.open(part) as content:
                rows, letters = 0, set()
                for cell in _FILLED_CELL.finditer(content.read(part.file_size)):
                    rows = max(rows, int(cell[2]))
                    letters.add(cell[1])
            _check_extent(rows, max(map(_column_number, letters), default=0), path.name)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(letters)))


def _check_extent(rows: int, columns: int, where: str) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        raise InvalidInput(
            f"{where} reaches row {rows:,} and column {columns:,}, which is more than {MAX_SHEET_CELLS:,} cells. "
            "Delete the stray cells, or copy the table to a new workbook."
        )


def match_rows(rows: Sequence[Row], slides: Iterable[Path]) -> tuple[dict[Path, list[Row]], list[Row]]:
    """Return each slide's rows, and the rows that have no slide.

    A row names a slide in any case, with or without its suffix, and with the last of its folders or none. Another
    machine's whole path counts by its name alone, if no other row has that name.
    """
    by_ending = defaultdict(list)
    for slide in slides:
        folders = tuple(part.casefold() for part in slide.parent.parts)
        for name, depth in product({slide.name.casefold(), slide.stem.casefold()}, range(len(folders) + 1)):
            by_ending[*folders[depth:], name].append(slide)
    namesakes = Counter(parts[-1] for parts in set(map(_parts, rows)))
    matched: dict[Path, list[Row]] = defaultdict(list)
    unmatched: list[Row] = []
    for row in rows:
        parts = _parts(row)
        alone = len(parts) == 1 or (namesakes[parts[-1]] == 1 and (not parts[0] or parts[0].endswith(":")))
        endings = (parts[start:] for start in range(len(parts) - (not alone)))
        best = next((by_ending[ending] for ending in endings if ending in by_ending), [])
        if not best and namesakes[parts[-1]] == 1:  # a result's name may have no folder to compare with
            best = [slide for slide in by_ending.get(parts[-1:], []) if len(slide.parts) == 1]
        if len(best) > 1:
            raise InvalidInput(f"{row.where} could mean {best[0]} or {best[1]}. Add its folder or its suffix.")
        (matched[best[0]] if best else unmatched).append(row)
    return dict(matched), unmatched


def _parts(row: Row) -> tuple[str, ...]:
    *folders, name = row.cells["slide"].replace("\\", "/").casefold().split("/")
    return *(folder for folder in folders if folder not in (".", "..")), name
