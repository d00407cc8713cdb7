"""A review as a folder of pictures and a table to fill in."""

from pathlib import Path

from histoscout.clusters.grids import grid_jpeg
from histoscout.clusters.keep import keep_labels
from histoscout.clusters.review import MIXED, Cluster, Review, open_review
from histoscout.errors import InvalidInput
from histoscout.files import write_files
from histoscout.labels.names import IGNORE, ClassNames
from histoscout.labels.store import Sender
from histoscout.models.predictor import Predictor
from histoscout.parallel import map_in_threads
from histoscout.progress import Progress, no_progress
from histoscout.slides.slide import Slide
from histoscout.tables import Row, read_table, read_text, to_table

_ACCEPT = "ok"
_HEADINGS = ("cluster", "picture", "patches", "suggestion", "suggested_percent", "label", "review")


def update_sheet(
    folder: Path,
    slide: Slide,
    sender: Sender,
    predictor: Predictor,
    progress: Progress = no_progress,
    side_px: int | None = None,
) -> list[str]:
    """Store what the folder's tables say, and write the pictures and the table that come next. Return sentences."""
    review, notes = open_review(folder, slide, predictor, progress, side_px), []
    tables = {round_: folder / f"round-{round_}.csv" for round_ in (1, 2)}
    listed: dict[int, str | None] = {}
    for table in filter(Path.exists, tables.values()):
        listed |= _read_labels(table, review)
    was_labelled, shown = bool(review.decisions), {(c.number, *c.members) for c in review.clusters()}
    review.decide(listed)
    if review.decisions or was_labelled:
        notes.append(keep_labels(slide, review, sender, progress))
    for round_, table in tables.items():
        clusters = [cluster for cluster in review.clusters() if cluster.round == round_]
        if any(c.number not in listed or (c.number, *c.members) not in shown for c in clusters):
            progress("Drawing grids", 0)
            _write_round(table, slide, review, clusters)
    review.save(folder)
    if waiting := [cluster for cluster in review.clusters() if not cluster.label]:
        notes.append(f"Fill in {tables[waiting[0].round].name} and run this again.")
    return [review.status(), *notes]


def _write_round(table: Path, slide: Slide, review: Review, clusters: list[Cluster]) -> None:
    names = [f"cluster-{cluster.number:02}.jpg" for cluster in clusters]
    pictures = map_in_threads(lambda cluster: grid_jpeg(slide, review, cluster), clusters)
    rows = [
        (c.number, name, len(c.members), c.suggestion, round(100 * c.suggestion_share), c.label, f"r{review.id}")
        for c, name in zip(clusters, names, strict=True)
    ]
    write_files(table.parent, dict(zip(names, pictures, strict=True)) | {table.name: to_table([_HEADINGS, *rows])})


def _read_labels(table: Path, review: Review) -> dict[int, str | None]:
    columns = {name: [name] for name in ("cluster", "suggestion", "label", "review")}
    if (rows := read_table(read_text(table), str(table), columns, ["cluster", "label"])) is None:
        raise InvalidInput(f"{table} has lost its headings 'cluster' and 'label'. Put them back.")
    labels: dict[int, str | None] = {}
    for row in rows:
        if row.cells.get("review", "").lower() not in ("", f"r{review.id}"):
            raise InvalidInput(f"{row.where} belongs to another clustering. Move the table to that one's folder.")
        if (number := row.number("cluster")) not in {*review.first, *review.second} - {0}:
            if not row.cells["label"]:
                continue
            raise InvalidInput(f"{row.where}: there is no cluster {number:g}. Mend or remove that row.")
        if labels.setdefault(int(number), _label(row)) != _label(row):
            raise InvalidInput(f"{row.where} gives cluster {number:g} a second label. Keep one.")
    return labels


def _label(row: Row) -> str | None:
    text = row.cells["label"]
    if text.casefold() == _ACCEPT and not (text := row.cells.get("suggestion", "")):
        raise InvalidInput(f"{row.where} has no suggestion for '{_ACCEPT}' to accept. Give a class.")
    if not text or text.casefold() == MIXED:
        return MIXED if text else None
    if (name := ClassNames()(text)) is None or text.endswith("*"):  # here a star may be a footnote
        raise InvalidInput(f"{row.where}: '{text}' is not a class. Give a class, '{MIXED}', or '{_ACCEPT}'.")
    return MIXED if name == IGNORE else name
