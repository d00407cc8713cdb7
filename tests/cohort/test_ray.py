import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import contents

ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def test_a_cluster_that_loses_a_node_gives_the_local_results(cohort, tmp_path):
    if sys.platform != "linux" or subprocess.run([*ISOLATED, "true"]).returncode:
        pytest.skip("Ray is only tested in a network namespace of its own, and none can be made here")
    command = [*ISOLATED, sys.executable, "-m", "tests.cohort.ray_cluster", cohort.slides, tmp_path]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=240)
    assert "Killed a node" in run.stdout and "10 computed" in run.stdout, run.stdout + run.stderr
    assert contents(tmp_path) == contents(cohort.out)
