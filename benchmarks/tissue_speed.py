"""Time whole processes side by side on one slide, on the CPU. Run nothing else meanwhile."""

import importlib.util
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

HERE = Path(__file__).parent


def seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    finished = subprocess.run(command, capture_output=True, text=True)
    if finished.returncode:
        raise click.ClickException(finished.stderr)
    return time.perf_counter() - start


@click.command(help=__doc__)
@click.argument("slide", type=click.Path(exists=True, dir_okay=False))
@click.option("--tiatoolbox-python", help="A Python that has TIAToolbox, if this one does not.")
def main(slide: str, tiatoolbox_python: str | None) -> None:
    def histoscout() -> float:
        with tempfile.TemporaryDirectory() as out:
            return seconds(sys.executable, "-m", "histoscout", "tissue", slide, "--out", out, "--device", "cpu")

    # HistoScout runs before and after the slow ones, so that a drift in the machine's speed hits both sides.
    ours = [histoscout() for _ in range(3)]
    theirs = {"HistoROI procedure": seconds(sys.executable, HERE / "historoi_procedure.py", slide)}
    if tiatoolbox_python or importlib.util.find_spec("tiatoolbox"):
        theirs["TIAToolbox"] = seconds(tiatoolbox_python or sys.executable, HERE / "tiatoolbox_procedure.py", slide)
    ours += [histoscout() for _ in range(2)]
    median = statistics.median(ours)
    click.echo(f"HistoScout: {median:.2f} s (median of {len(ours)}, from {min(ours):.2f} to {max(ours):.2f})")
    for name, time_s in theirs.items():
        click.echo(f"{name}: {time_s:.1f} s, {time_s / median:.1f}x as long")


if __name__ == "__main__":
    main()
