import os
import subprocess

import pytest

from histoscout.files import drop_oldest
from tests.helpers import COMMAND, contents, histoscout


def test_a_cache_keeps_its_newest_files(tmp_path):
    for age in range(11):
        (tmp_path / str(age)).touch()
        os.utime(tmp_path / str(age), (1000 - age,) * 2)
    drop_oldest(tmp_path, 10)
    assert sorted(int(path.name) for path in tmp_path.iterdir()) == [*range(9)]


def test_a_full_disk_leaves_the_earlier_result_whole(drawn_slide, tmp_path):
    resource = pytest.importorskip("resource")
    histoscout("tissue", drawn_slide, "--out", tmp_path)
    earlier = contents(tmp_path)
    finished = subprocess.run(
        [*COMMAND, "tissue", drawn_slide, "--out", tmp_path, "--tiles"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
        capture_output=True,
        text=True,
    )
    assert finished.returncode == 1 and "Cannot write" in finished.stderr
    assert contents(tmp_path) == earlier
