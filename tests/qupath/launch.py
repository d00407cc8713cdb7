import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.helpers import running_server

IN_REAL_QUPATH = [
    pytest.mark.qupath,
    pytest.mark.skipif(not os.environ.get("QUPATH_HOME"), reason="QUPATH_HOME does not name a QuPath"),
]


@contextmanager
def run_checks(script, inputs, folder, user_dir):
    """Run a script of this folder in the QuPath that QUPATH_HOME names, with a server, and yield its outputs.

    Until the block ends, HistoScout's home is the one in `folder` that they used.
    """
    here = Path(__file__).parent
    [launcher, *_] = sorted(Path(os.environ["QUPATH_HOME"]).glob("bin/QuPath*"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HISTOSCOUT_HOME", str(folder / "home"))
        with running_server() as server:
            paths = {"scripts": user_dir / "scripts/HistoScout", "menu": here / "menu.groovy"}
            (folder / "in.json").write_text(json.dumps(inputs | paths | {"server": server.address}, default=str))
            environment = {"CHECKS": str(folder / "in.json"), "JAVA_TOOL_OPTIONS": f"-Duser.home={folder}"}
            subprocess.run([launcher, "script", here / script], env=os.environ | environment, check=True, timeout=600)
        yield json.loads((folder / "out.json").read_bytes())
