"""Write a run's report: a page that opens from the disk, and the same figures as a table."""

import base64
import hashlib
from collections.abc import Collection
from pathlib import Path
from string import Template

import msgspec

from histoscout.classes import COLORS
from histoscout.cohort.figures import cohort_figures, table
from histoscout.cohort.listing import load_columns
from histoscout.cohort.stored import stored_results
from histoscout.errors import InvalidInput
from histoscout.files import write_files
from histoscout.results import REPORT
from histoscout.tables import to_table

_PAGE = Path(__file__).parent / "page"


def write_report(out: Path, label_sets: Collection[str] = ()) -> Path:
    """Corrections count from the named label sets, or from all."""
    rows = cohort_figures(stored_results(out, label_sets), load_columns(out))
    if not rows:
        raise InvalidInput(f"{out} holds no results. Name the --out folder of 'histoscout tissue' or 'organs'.")
    page, style, script = ((_PAGE / f"report.{suffix}").read_text("utf-8") for suffix in ("html", "css", "js"))
    text = Template(page).substitute(
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=msgspec.json.encode({"rows": rows, "colors": COLORS}).decode().replace("<", "\\u003c"),
    )
    with_mark = "\ufeff".encode() + to_table(table(rows))  # without it, Excel misreads UTF-8
    for name, content in {REPORT: text.encode(), "report.csv": with_mark}.items():  # Excel may have locked the second
        write_files(out, {name: content}, alone=True)
    return out / REPORT
