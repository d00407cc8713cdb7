"""The SQLite file that holds labels. Nothing in it is ever overwritten: a change is a new revision."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from histoscout.errors import LabelStoreFailed
from histoscout.files import writing_to
from histoscout.home import home

FORMAT_VERSION = 1

_SCHEMA = """
-- A slide at one calibration. Its tiles are the slide reduced by the downsamples.
CREATE TABLE slides (
    id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL, info_json BLOB NOT NULL,
    mpp_x REAL NOT NULL, mpp_y REAL NOT NULL, downsample_x REAL NOT NULL, downsample_y REAL NOT NULL,
    UNIQUE (fingerprint, mpp_x, mpp_y, downsample_x, downsample_y));
CREATE TABLE tiles (
    slide INTEGER NOT NULL REFERENCES slides, column_ INTEGER NOT NULL, row_ INTEGER NOT NULL, jpeg BLOB NOT NULL,
    PRIMARY KEY (slide, column_, row_));
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY, label_set TEXT NOT NULL, reviewer TEXT NOT NULL, source TEXT NOT NULL,
    made TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE labels (
    id INTEGER PRIMARY KEY, slide INTEGER NOT NULL REFERENCES slides, task TEXT NOT NULL DEFAULT 'tissue',
    class TEXT, given_name TEXT NOT NULL, wkb BLOB NOT NULL,
    added INTEGER NOT NULL REFERENCES revisions, withdrawn INTEGER REFERENCES revisions);
CREATE INDEX labels_by_slide ON labels (slide);
CREATE TABLE marks (revision INTEGER PRIMARY KEY REFERENCES revisions, fingerprint TEXT NOT NULL, hard INTEGER NOT NULL)
"""


def database_path() -> Path:
    return home() / "labels.sqlite"


@contextmanager
def transaction(write: bool = False) -> Iterator[sqlite3.Connection]:
    """When this ends, what was written is on the disk; if it fails, none of it is."""
    path = database_path()
    with writing_to(path.parent):
        if not path.exists():
            path.touch(0o600)  # it holds pixels of slides
    try:
        with closing(sqlite3.connect(path, timeout=120, isolation_level=None)) as connection:
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("BEGIN IMMEDIATE" if write or not _version(connection) else "BEGIN")
            _check_format(connection, path)
            yield connection
            connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise LabelStoreFailed(
            f"Cannot use the label store {path}: {error}. Check that file, and that its disk is not full."
        ) from error


def _version(connection: sqlite3.Connection) -> int:
    return connection.execute("PRAGMA user_version").fetchone()[0]


def _check_format(connection: sqlite3.Connection, path: Path) -> None:
    if (version := _version(connection)) > FORMAT_VERSION:
        raise LabelStoreFailed(f"{path} was written by a newer HistoScout (format {version}). Upgrade HistoScout.")
    if not version:
        for statement in _SCHEMA.split(";"):
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
