import json
import os
import subprocess
from pathlib import Path


def run_checks(script, inputs, folder):
    """Run a script of this folder in the QuPath that QUPATH_HOME names, and return its outputs."""
    (folder / "in.json").write_text(json.dumps(inputs))
    [launcher, *_] = sorted(Path(os.environ["QUPATH_HOME"]).glob("bin/QuPath*"))
    environment = os.environ | {"CHECKS": str(folder / "in.json"), "JAVA_TOOL_OPTIONS": f"-Duser.home={folder}"}
    subprocess.run([launcher, "script", Path(__file__).with_name(script)], env=environment, check=True, timeout=600)
    return json.loads((folder / "out.json").read_bytes())
