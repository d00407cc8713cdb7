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
PROCEDURES = {
    "tissue": ("HistoROI procedure", "historoi_procedure.py"),
    "organs": ("MMO-Net procedure", "mmo_net_procedure.py"),
}


def seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    finished = subprocess.run(command, capture_output=True, text=True)
    if finished.returncode:
        raise click.ClickException(finished.stderr)
    return time.perf_counter() - start


@click.command(help=__doc__)
@click.argument("task", type=click.Choice(["tissue", "organs"]))
@click.argument("slide", type=click.Path(exists=True, dir_okay=False))
@click.option("--tiatoolbox-python", help="A Python that has TIAToolbox, if this one does not.")
@click.option("--beside", metavar="MODEL", help="Also time HistoScout with this model.")
def main(task: str, slide: str, tiatoolbox_python: str | None, beside: str | None) -> None:
    def histoscout(model: str = "") -> float:
        with tempfile.TemporaryDirectory() as out:
            options = "--out", out, "--device", "cpu", "--model", model
            return seconds(sys.executable, "-m", "histoscout", task, slide, *options)

    # HistoScout runs before and after the slow ones, so that a drift in the machine's speed hits both sides.
    ours = [histoscout() for _ in range(3)]
    name, script = PROCEDURES[task]
    theirs = {name: seconds(sys.executable, HERE / script, slide)}
    if task == "tissue" and (tiatoolbox_python or importlib.util.find_spec("tiatoolbox")):
        theirs["TIAToolbox"] = seconds(tiatoolbox_python or sys.executable, HERE / "tiatoolbox_procedure.py", slide)
    ours += [histoscout() for _ in range(2)]
    other = statistics.median(histoscout(beside) for _ in range(3)) if beside else None
    median = statistics.median(ours)
    click.echo(f"HistoScout: {median:.2f} s (median of {len(ours)}, from {min(ours):.2f} to {max(ours):.2f})")
    for name, time_s in theirs.items():
        click.echo(f"{name}: {time_s:.1f} s, {time_s / median:.1f}x as long")
        if other:
            click.echo(f"  and {time_s / other:.1f}x the {other:.2f} s of {beside}")


if __name__ == "__main__":
    main()
