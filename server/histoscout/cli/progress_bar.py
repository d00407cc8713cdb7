"""Progress on a terminal. Where the output goes to a file, there is none."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from histoscout.errors import one_line
from histoscout.progress import Progress, no_progress

_FORMAT = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield no_progress
        return
    from tqdm import tqdm

    with tqdm(desc=one_line(title), total=1000, bar_format=_FORMAT, leave=False) as bar:
        shown = ""

        def report(stage: str, done: float) -> None:
            nonlocal shown
            if stage != shown:
                shown = stage
                bar.set_description_str(one_line(f"{title}: {stage}"), refresh=False)
                bar.reset()
            bar.update(int(1000 * done) - bar.n)

        yield report
