"""`histoscout organs`."""

from typing import Any

import click

from histoscout.cli.options import model_option, run_options
from histoscout.cli.slide_runs import SlideRun


@click.command()
@run_options
@model_option
@click.option("--expect", metavar="ORGANS", help="What each slide should hold, such as 'liver,kidney' or 'T-PT?'.")
@click.option("--only-expected", is_flag=True, help="Do not look for other organs, as in the paper.")
@click.option("--tissue", is_flag=True, help="Also report each organ's tissue classes.")
@click.option("--tissue-model", metavar="NAME|FOLDER", help="Report them by this model.")
def organs(
    model: str | None, expect: str | None, only_expected: bool, tissue: bool, tissue_model: str | None, **shared: Any
) -> int:
    """Find the organs on SLIDES, and check them against --expect or the column 'organs' of a manifest."""
    from histoscout.models.store import model_address
    from histoscout.organs.names import parse_organs
    from histoscout.organs.result import OrganSummary
    from histoscout.organs.study import ORGAN_HEADINGS, Study
    from histoscout.tables import plain_heading

    slides = SlideRun(**shared)
    # A manifest that only lists the slides need not say what is on them.
    headings = {plain_heading(heading) for cells in slides.listing.columns.values() for heading in cells}
    manifest = slides.manifest if slides.slides or headings & {*ORGAN_HEADINGS} else None
    if slides.manifest and not (manifest or expect):
        click.echo("The manifest has no column 'organs', so nothing is checked.")
    if expect is not None and (manifest or not (parse_organs(expect) or expect.strip(" ,;?"))):
        raise click.UsageError("Give either --manifest, or --expect with a list of organs or 'none'.")
    if only_expected and not (expect or manifest):
        raise click.UsageError("--only-expected needs --expect or --manifest.")
    names = slides.listing.names
    expected = dict.fromkeys(names, expect) if expect else {}
    study = Study.of_manifest(manifest, names) if manifest else Study(expected)
    options = {
        "model": model_address(model),
        "tissue_model": model_address(tissue_model) if tissue or tissue_model else None,
    }
    checks = {path: {"expected": listed, "only_expected": only_expected} for path, listed in study.expected.items()}
    summaries = {ended.job.path: ended.summary for ended in slides.run("organs", options, checks)}
    if (expect or manifest) and not slides.shard:
        for path, name in names.items():
            study.results[name.as_posix()] = found if isinstance(found := summaries[path], OrganSummary) else None
        study.save(slides.out)
        click.echo("\n".join(study.sentences()))
    slides.report()
    return 0 if all(summaries.values()) else 1
