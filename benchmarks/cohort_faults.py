"""Run 200 slides, some broken: once straight through, and once killed at random moments. Then time a warm server.

python -m benchmarks.cohort_faults SLIDE WORK_FOLDER
"""

import random
import subprocess
import sys
import time
from pathlib import Path

import psutil

from histoscout.errors import HistoScoutError
from histoscout.rpc.client import Client
from histoscout.slides.geometry import Box
from histoscout.slides.slide import open_slide
from tests.helpers import COMMAND, contents, running_server, tree_megabytes, write_cohort

COUNT, BROKEN, SIDE_PX, KILLS = 200, (3, 40, 41, 122, 170, 199), 1536, 12

source, work = map(Path, sys.argv[1:])
with open_slide(source) as slide:
    view = slide.base_view()
    middle = view.read(Box(view.box.width // 2 - 3000, view.box.height // 2 - 3000, 6000, 6000))
slides = write_cohort(work / "slides", middle, COUNT, BROKEN, SIDE_PX)


def start(out: str) -> subprocess.Popen[str]:
    command = [*COMMAND, "tissue", str(slides), "--out", str(work / out)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


began, memory = time.monotonic(), []
with start("straight") as run:
    for n, line in enumerate(line for line in run.stdout or () if not line.startswith(" ")):
        memory += [round(tree_megabytes(psutil.Process(run.pid)))] if n % 40 == 20 else []
        print(line * line.startswith("Slides"), end="")
print(f"Cohort: {(time.monotonic() - began) / COUNT:.3f} s a slide, start and report included; MB along it: {memory}")

with running_server() as server, Client(server.address) as client:
    client.classify_tissue(slides / "a/slide 0.svs")
    began = time.monotonic()
    for path in slides.rglob("*.svs"):
        try:
            client.classify_tissue(path).save(work / "served" / path.relative_to(slides))
        except HistoScoutError:
            continue
    print(f"Warm server: {(time.monotonic() - began) / COUNT:.3f} s a slide")

random.seed(0)
for _ in range(KILLS):
    with start("killed") as run:
        time.sleep(random.uniform(0.3, 2.5))
        run.kill()
with start("killed") as run:
    print(f"After {KILLS} kills:", run.communicate()[0].splitlines()[-2])
print("The same files:", contents(work / "killed") == contents(work / "straight"))
