"""Labels and marks in the store, by slide, label set and reviewer."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import shapely

from histoscout.errors import InvalidInput, one_line
from histoscout.labels.database import transaction
from histoscout.labels.label import Label
from histoscout.labels.names import IGNORE
from histoscout.labels.pixels import StoredSlide
from histoscout.models.card import Task
from histoscout.slides.info import SlideInfo

DEFAULT_LABEL_SET = "default"
CLUSTER_SOURCE = "clusters "
_MAX_NAME = 200
_ACTIVE = """FROM labels JOIN revisions ON revisions.id = labels.added JOIN slides ON slides.id = labels.slide
    WHERE withdrawn IS NULL AND task = ?"""


@dataclass(frozen=True)
class Sender:
    """Whose labels these are. One sender never changes another's."""

    label_set: str
    reviewer: str
    source: str
    """Where they were made, such as one image of a QuPath project."""
    task: Task = "tissue"

    def __post_init__(self) -> None:
        for what, name in (("label set", self.label_set), ("reviewer", self.reviewer), ("source", self.source)):
            if not name.strip() or len(name) > _MAX_NAME or name != one_line(name):
                raise InvalidInput(f"Give the {what} a name of 1 to {_MAX_NAME} characters on one line.")

    @property
    def key(self) -> tuple[str, str, str]:
        return self.label_set.strip(), self.reviewer.strip(), self.source.strip()


@dataclass(frozen=True)
class Changes:
    added: int
    unchanged: int
    withdrawn: int


@dataclass(frozen=True)
class StoredLabel:
    label: Label
    label_set: str
    reviewer: str
    source: str
    revision: int


def with_stored_classes(sender: Sender, slide: SlideInfo, labels: Sequence[Label]) -> list[Label]:
    """A label that was mapped once keeps its class when it comes again without the mapping."""
    with transaction() as database:
        known = {(wkb, given_name): name for _, wkb, name, given_name, *_ in _senders_rows(database, sender, slide)}
    return [
        Label(label.geometry, label.class_name or known.get((label.geometry.wkb, label.given_name)), label.given_name)
        for label in labels
    ]


def preview_labels(sender: Sender, slide: SlideInfo, labels: Sequence[Label], replace: bool) -> Changes:
    with transaction() as database:
        return _compare(database, sender, slide, labels, replace)[0]


def save_labels(sender: Sender, slide: StoredSlide, labels: Sequence[Label], replace: bool) -> Changes:
    """With `replace`, the sender's other labels on this slide are withdrawn. One of class Ignore withdraws itself."""
    with transaction(write=True) as database:
        changes, new, gone = _compare(database, sender, slide.info, labels, replace)
        if new or gone:
            revision = _new_revision(database, sender)
            database.executemany("UPDATE labels SET withdrawn = ? WHERE id = ?", [(revision, row) for row in gone])
            database.executemany(
                "INSERT INTO labels (slide, task, class, given_name, wkb, added) VALUES (?, ?, ?, ?, ?, ?)",
                [(slide.id, sender.task, it.class_name, it.given_name, it.geometry.wkb, revision) for it in new],
            )
    return changes


def _compare(
    database: sqlite3.Connection, sender: Sender, slide: SlideInfo, labels: Sequence[Label], replace: bool
) -> tuple[Changes, list[Label], list[int]]:
    """Return the counts, the labels to add and the rows to withdraw. A label is identified by its shape."""
    incoming = {label.geometry.wkb: label for label in labels if label.class_name != IGNORE}
    ignored = {label.geometry.wkb for label in labels if label.class_name == IGNORE}
    gone, unchanged = [], 0
    for row, wkb, class_name, given_name, *mpp in _senders_rows(database, sender, slide):
        label = incoming.get(wkb)
        # A name that was mapped once keeps its class when it comes again without the mapping.
        same = label and (label.class_name == class_name if label.class_name else label.given_name == given_name)
        if label and same and (mpp == [slide.mpp_x, slide.mpp_y] or not label.class_name):
            del incoming[wkb]
            unchanged += 1
        elif label or replace or wkb in ignored:
            gone.append(row)
    return Changes(len(incoming), unchanged, len(gone)), list(incoming.values()), gone


def _senders_rows(database: sqlite3.Connection, sender: Sender, slide: SlideInfo) -> list[Any]:
    return database.execute(
        f"""SELECT labels.id, wkb, class, given_name, mpp_x, mpp_y {_ACTIVE}
        AND fingerprint = ? AND label_set = ? AND reviewer = ? AND source = ?""",
        (sender.task, slide.fingerprint, *sender.key),
    ).fetchall()


def _new_revision(database: sqlite3.Connection, sender: Sender) -> int | None:
    return database.execute(
        "INSERT INTO revisions (label_set, reviewer, source) VALUES (?, ?, ?)", sender.key
    ).lastrowid


def load_labels(label_sets: Collection[str] = (), task: Task = "tissue") -> dict[StoredSlide, list[StoredLabel]]:
    """The labels that stand, in the named sets or in all. One that came from two sources counts once."""
    with transaction() as database:
        slides = {
            row: StoredSlide(row, msgspec.json.decode(info, type=SlideInfo), (x, y))
            for row, info, x, y in database.execute("SELECT id, info_json, downsample_x, downsample_y FROM slides")
        }
        rows = database.execute(
            f"""SELECT slide, wkb, class, given_name, label_set, reviewer, source, max(added) {_ACTIVE}
            GROUP BY fingerprint, wkb, class, label_set, reviewer ORDER BY labels.id""",
            (task,),
        ).fetchall()
    known = sorted({row[4] for row in rows})
    for name in set(label_sets) - set(known):
        raise InvalidInput(f"The label set '{name}' has no labels. Those that have: {', '.join(known) or 'none'}.")
    labels = defaultdict(list)
    for slide, wkb, class_name, given_name, label_set, reviewer, source, revision in rows:
        if not label_sets or label_set in label_sets:
            label = Label(shapely.from_wkb(wkb), class_name, given_name)
            labels[slides[slide]].append(StoredLabel(label, label_set, reviewer, source, revision))
    return dict(labels)


def mark_slide(sender: Sender, fingerprint: str, hard: bool) -> None:
    with transaction(write=True) as database:
        database.execute("INSERT INTO marks VALUES (?, ?, ?)", (_new_revision(database, sender), fingerprint, hard))


def hard_marks(label_sets: Collection[str] = ()) -> dict[str, list[str]]:
    """For each slide's fingerprint, the reviewers whose last word is that it is hard."""
    with transaction() as database:
        rows = database.execute(
            """SELECT fingerprint, label_set, reviewer, hard, max(revision) FROM marks
            JOIN revisions ON revisions.id = revision GROUP BY fingerprint, label_set, reviewer"""
        ).fetchall()
    marks = defaultdict(set)
    for fingerprint, label_set, reviewer, hard, _ in rows:
        if hard and (not label_sets or label_set in label_sets):
            marks[fingerprint].add(reviewer)
    return {fingerprint: sorted(reviewers) for fingerprint, reviewers in marks.items()}
