"""`histoscout report`."""

from pathlib import Path

import click

from histoscout.cli.options import PATH, label_sets_option
from histoscout.errors import one_line


@click.command()
@click.argument("results", type=PATH)
@click.option("--manifest", type=PATH, help="A CSV or XLSX table with a column 'slide', and others to compare by.")
@label_sets_option
def report(results: Path, manifest: Path | None, label_sets: tuple[str, ...]) -> None:
    """Make report.html and report.csv anew from what is stored in RESULTS."""
    from histoscout.cohort.listing import MANIFEST_COLUMNS, describe, save_columns
    from histoscout.cohort.report import write_report
    from histoscout.cohort.stored import stored_results
    from histoscout.manifests import read_manifest

    if manifest:
        names = {result.path: result.path for result in stored_results(results)}
        listing = describe(names, read_manifest(manifest, MANIFEST_COLUMNS))
        save_columns(results, listing.columns)
        if listing.rows_without_slide:
            click.echo(one_line(f"Rows without a result: {', '.join(listing.rows_without_slide)}"))
    click.echo(one_line(f"The report is {write_report(results, label_sets)}"))
