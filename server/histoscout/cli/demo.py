"""`histoscout demo`."""

from pathlib import Path

import click

from histoscout.cli.options import PATH


@click.command()
@click.option("--out", type=PATH, default="histoscout-demo", show_default=True, metavar="DIR")
def demo(out: Path) -> None:
    """Draw a synthetic slide and classify it through a server."""
    from histoscout.files import writing_to
    from histoscout.results import Output
    from histoscout.rpc.client import Client
    from histoscout.rpc.server import serving
    from histoscout.slides.synthetic import draw_slide, write_svs

    slide = out / "synthetic.svs"
    results = out / "results" / slide.name
    with serving() as address, Client(address) as client:
        click.echo(f"Started a server at {address}.")
        with writing_to(out):
            write_svs(slide, draw_slide(), mpp=1.0)
        click.echo(f"Drew {slide}. It is synthetic, not real tissue, so it says nothing about accuracy.")
        result = client.classify_tissue(slide)
    result.save(results)
    click.echo("\n".join(result.summary.sentences()))
    click.echo(f"Look at {results / Output.OVERLAY}, or open the slide in QuPath and drop {Output.POLYGONS} on it.")
