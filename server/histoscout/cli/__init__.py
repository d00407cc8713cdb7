"""The command line. Commands import what they need when they run, so that `--help` is instant."""

import io
import os
import sys

import click

from histoscout import __version__
from histoscout.cli.cluster import cluster
from histoscout.cli.demo import demo
from histoscout.cli.evaluate import evaluate
from histoscout.cli.labels import labels
from histoscout.cli.models import models
from histoscout.cli.organs import organs
from histoscout.cli.patches import patches
from histoscout.cli.qupath import qupath
from histoscout.cli.rank import rank
from histoscout.cli.report import report
from histoscout.cli.serve import serve
from histoscout.cli.tissue import tissue
from histoscout.cli.train import train
from histoscout.errors import HistoScoutError, one_line


@click.group(
    commands=[cluster, demo, evaluate, labels, models, organs, patches, qupath, rank, report, serve, tissue, train],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__)
def histoscout() -> None:
    """Find tissue types, artifacts and organs on whole-slide images."""


def main() -> None:
    """Run a command. This is the one place where errors become exit codes."""
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")  # its log repeats our errors, less clearly
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # on Windows, a pipe may not take µ, ² or a slide's name
    try:
        sys.exit(histoscout.main(prog_name="histoscout", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.UsageError as error:
        _fail(error.format_message(), 2)
    except HistoScoutError as error:
        _fail(str(error), 1)
    except click.Abort:
        _fail("Stopped.", 130)


def _fail(message: str, code: int) -> None:
    click.echo(f"Error: {one_line(message)}", err=True)
    sys.exit(code)
