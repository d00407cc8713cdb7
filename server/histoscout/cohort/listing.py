"""Which slides a run is about, and what a manifest says of each."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from histoscout.errors import InvalidInput, one_line
from histoscout.files import to_json, write_files
from histoscout.manifests import match_rows, read_manifest
from histoscout.slides.find import SLIDE_SUFFIXES, find_slides, told_apart
from histoscout.tables import Row

_COLUMNS_FILE = "manifest-columns.json"
MANIFEST_COLUMNS = {"mpp": ["mpp"]}

Columns = dict[str, dict[str, str]]
"""A manifest's cells, by the slide's name in the results and then by heading."""


@dataclass(frozen=True)
class Listing:
    names: dict[Path, Path]
    """Each slide's file, and the folder of its result within the run's."""
    mpp: dict[Path, float] = field(default_factory=dict)
    columns: Columns = field(default_factory=dict)
    rows_without_slide: list[str] = field(default_factory=list)

    def shard(self, number: int, count: int) -> dict[Path, Path]:
        """By name alone, so that shards agree even if slides arrive between their starts."""
        return {p: name for p, name in self.names.items() if _number_of(name) % count == number % count}


def _number_of(name: Path) -> int:
    return int.from_bytes(hashlib.sha256(os.fsencode(name.as_posix())).digest())


def list_slides(paths: Sequence[Path], manifest: Path | None = None) -> Listing:
    """Without paths, the manifest names the slides, relative to its own folder."""
    if manifest is None:
        return Listing(find_slides(paths))
    rows = read_manifest(manifest, MANIFEST_COLUMNS)
    return describe(find_slides(paths), rows) if paths else _listed_in(rows, Path(os.path.abspath(manifest)).parent)


def describe(names: dict[Path, Path], rows: Sequence[Row]) -> Listing:
    matched, unmatched = match_rows(rows, names)
    mpp, columns = dict[Path, float](), {}
    for path, its_rows in matched.items():
        if len(sizes := {row.number("mpp") for row in its_rows if row.cells.get("mpp")}) > 1:
            raise InvalidInput(f"{its_rows[-1].where} gives {path.name} a second pixel size. Keep one.")
        mpp |= {path: sizes.pop()} if sizes else {}
        columns[one_line(names[path].as_posix())] = {
            heading: ", ".join(dict.fromkeys(filter(None, (row.others.get(heading) for row in its_rows))))
            for row in its_rows
            for heading in row.others
        }
    return Listing(names, mpp, columns, list(dict.fromkeys(row.cells["slide"] for row in unmatched)))


def _listed_in(rows: Sequence[Row], root: Path) -> Listing:
    """A slide that is not there stays in the list, and fails when its turn comes."""
    paths = [_with_suffix(Path(os.path.abspath(root / row.cells["slide"].replace("\\", "/")))) for row in rows]
    inside = {path: path.relative_to(root) for path in paths if root in path.parents}
    names = told_apart({path: inside.get(path, Path(path.name or "_")) for path in paths})
    return describe(names, [replace(r, cells=r.cells | {"slide": str(p)}) for r, p in zip(rows, paths, strict=True)])


def _with_suffix(path: Path) -> Path:
    guesses = (Path(f"{path}{suffix}") for known in ("", *sorted(SLIDE_SUFFIXES)) for suffix in (known, known.upper()))
    return next(filter(os.path.isfile, guesses), path)


def load_columns(out: Path) -> Columns:
    try:
        return msgspec.json.decode((out / _COLUMNS_FILE).read_bytes(), type=Columns)
    except FileNotFoundError:
        return {}
    except (OSError, msgspec.DecodeError) as error:
        raise InvalidInput(f"Cannot read {out / _COLUMNS_FILE}. Delete it, and give --manifest again.") from error


def save_columns(out: Path, columns: Columns) -> None:
    """Keep them beside the results, so that the report can be made again without the manifest."""
    if (merged := (stored := load_columns(out)) | columns) != stored:
        write_files(out, {_COLUMNS_FILE: to_json(merged)})
