"""Compare an SVS slide with one that holds it ten times over, and has no pyramid. For Linux.

python -m benchmarks.large_slide SLIDE WORK_FOLDER
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import tifffile

from tests.helpers import COMMAND

source, work = map(Path, sys.argv[1:])
work.mkdir(parents=True, exist_ok=True)
with tifffile.TiffFile(source) as tiff:
    page, content = tiff.pages.first, source.read_bytes()
    rows, columns = page.imagelength // page.tilelength, page.imagewidth // page.tilewidth
    order = np.tile(np.arange(len(page.dataoffsets)).reshape(page.chunked[:2])[:rows, :columns], (2, 5))
    tifffile.imwrite(
        work / "ten.svs",
        (content[page.dataoffsets[n] : page.dataoffsets[n] + page.databytecounts[n]] for n in order.ravel()),
        shape=(2 * rows * page.tilelength, 5 * columns * page.tilewidth, 3),
        dtype=np.uint8,
        tile=page.chunks[:2],
        compression="jpeg",
        description=page.description,
        metadata=None,
    )
for slide in (source, work / "ten.svs"):
    start = time.perf_counter()
    usage = os.wait4(subprocess.Popen([*COMMAND, "tissue", slide, "--out", work / "results"]).pid, 0)[2]
    print(f"{time.perf_counter() - start:.1f} s, at most {usage.ru_maxrss / 1024:.0f} MB", flush=True)
