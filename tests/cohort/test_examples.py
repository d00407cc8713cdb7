import shutil
import subprocess
import sys
from pathlib import Path


def example(name, *arguments):
    command = [sys.executable, "-X", "utf8", Path(__file__).parents[2] / "examples" / f"{name}.py", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def test_python_api(drawn_slide):
    assert "pen at x 2" in example("python_api", drawn_slide)


def test_grpc_client(drawn_slide, server):
    assert "'Stroma': " in example("grpc_client", server.address, drawn_slide)


def test_filter_patches(cohort):
    printed = example("filter_patches", cohort.out)
    assert "a/slide 1.svs: left out" in printed and " patches, dropped" in printed


def test_organ_check(cohort, tmp_path):
    shutil.copy(cohort.slides / "a/slide 0.svs", tmp_path / "1.svs")
    (tmp_path / "study.csv").write_text("slide,organs\n1,kidney\n2,liver\n")
    first, second = example("organ_check", tmp_path / "study.csv").splitlines()
    assert first.startswith("1.svs: mismatch. Missing: Kidney") and second.startswith("2: failed")
