"""Time each feature through each Python-side interface, in seconds. Warm times are the median of three.

python -m benchmarks.interfaces SLIDES...
"""

import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import shapely

from histoscout.organs.job import find_organs
from histoscout.rpc.client import Client
from histoscout.tissue import classify_tissue
from tests.helpers import histoscout, running_server, shapes


def timed(name: str, work: Callable[[], object], repeats: int = 1) -> None:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        outcome = work()
        times.append(time.perf_counter() - start)
        if getattr(outcome, "returncode", 0):
            sys.exit(f"{name} failed: {outcome}")
    print(f"  {name}: {statistics.median(times):.2f}", flush=True)


def time_slide(slide: Path, work: Path, client: Client) -> None:
    out = work / "results"
    timed("tissue, command", partial(histoscout, "tissue", slide, "--out", out))
    timed("tissue, Python, warm", partial(classify_tissue, slide), 3)
    timed("tissue, gRPC, warm", partial(client.classify_tissue, slide), 3)
    summary = json.loads((out / slide.name / "tissue.json").read_bytes())
    largest = shapes((out / slide.name / "tissue.geojson").read_bytes())[0][1]
    square = largest.representative_point().buffer(1000 / summary["slide"]["mpp_x"], cap_style="square")
    timed("2 x 2 mm, gRPC, warm", partial(client.classify_tissue, slide, region=square), 5)
    timed("organs, command", partial(histoscout, "organs", slide, "--out", out))
    timed("organs, Python", partial(find_organs, slide))
    timed("organs, gRPC", partial(client.find_organs, slide))
    timed("rank", partial(histoscout, "rank", slide))
    timed("cluster", partial(histoscout, "cluster", slide, "--out", work / "clusters"))
    points = shapely.get_coordinates(
        largest.buffer(-50).exterior if largest.buffer(-50).geom_type == "Polygon" else largest
    )
    rows = [f"{x:.0f}\t{y:.0f}\tStroma\n" for x, y in points[:: max(1, len(points) // 12)][:12]]
    (work / "points.tsv").write_text("".join(["x\ty\tclass\n", *rows]))
    timed("labels import, 12 points", partial(histoscout, "labels", "import", slide, work / "points.tsv"))
    print(f"  ({summary['tissue_mm2']:.0f} mm²)")


with tempfile.TemporaryDirectory() as folder:
    os.environ["HISTOSCOUT_HOME"] = str((work := Path(folder)) / "home")
    slides = [Path(name).absolute() for name in sys.argv[1:]]
    with running_server() as server, Client(server.address) as client:
        for slide in slides:
            print(slide.name)
            time_slide(slide, work, client)
    print("All together")
    timed("--help", partial(histoscout, "--help"), 5)
    timed("tissue, cohort", partial(histoscout, "tissue", *slides, "--out", work / "cohort"))
    timed("the same, all finished", partial(histoscout, "tissue", *slides, "--out", work / "cohort"))
    timed("report", partial(histoscout, "report", work / "cohort"))
    timed("patches", partial(histoscout, "patches", work / "cohort", "--out", work / "bags"))
    timed("train tissue", partial(histoscout, "train", "tissue", "--name", "adapted"))
    timed("labels export", partial(histoscout, "labels", "export", "--out", work / "export"))
