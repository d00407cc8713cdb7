import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from histoscout.annotations.areas import Areas
from histoscout.cohort.listing import list_slides
from histoscout.cohort.stored import stored_results
from histoscout.parallel import thread_count
from tests.helpers import COMMAND, assert_one_error, contents, histoscout, summary, wait_until, write_tiff


def times(folder):
    return {path: path.stat().st_mtime_ns for path in folder.glob("*/*/*")}


def test_broken_slides_get_a_status_and_the_others_finish(cohort):
    assert cohort.run.returncode == 1 and len(cohort.run.stderr.splitlines()) == 2
    assert "[12/12, 0:00:00 left]" in cohort.run.stdout and "10 computed" in cohort.run.stdout
    summaries = {path.relative_to(cohort.out).as_posix(): summary(path) for path in cohort.out.glob("*/*.svs")}
    assert {name for name, it in summaries.items() if it["status"] == "failed"} == {"a/slide 1.svs", "b/slide 3.svs"}
    assert len({it["slide"]["fingerprint"] for it in summaries.values() if "slide" in it}) == 10


def test_a_rerun_does_only_what_has_changed(cohort, drawing, tmp_path):
    slides, out = shutil.copytree(cohort.slides, tmp_path / "moved"), shutil.copytree(cohort.out, tmp_path / "out")
    write_tiff(slides / "a/slide 0.svs", drawing[:500, :500])
    (out / "a/slide 2.svs/tissue.png").write_bytes(b"")
    (out / "a/slide 3.svs/tissue.json").write_text("{")
    before = times(out)
    assert "3 computed, 7 already finished, 2 failed" in histoscout("tissue", slides, "--out", out).stdout
    touched = {path.parent.relative_to(out).as_posix() for path in before if times(out)[path] != before[path]}
    assert touched == {*(f"a/slide {n}.svs" for n in range(4)), "b/slide 3.svs"}


def test_other_settings_or_another_model_are_not_taken_for_finished(drawn_slide, predictor, tmp_path):
    model = shutil.copytree(predictor.model.folder, tmp_path / "model")
    (model / "card.json").write_text((model / "card.json").read_text("utf-8").replace("research", "tests"), "utf-8")
    options = ["--region", "500,500,400,400"]
    for more, skipped in [([], False), ([], True), (["--mpp", 1.05], False), (["--model", model], False)]:
        options += more
        finished = histoscout("tissue", drawn_slide, "--out", tmp_path / "out", *options)
        assert finished.returncode == 0 and ("1 already finished" in finished.stdout) == skipped


def test_a_killed_run_resumes_to_the_same_files(cohort, tmp_path):
    with subprocess.Popen([*COMMAND, "tissue", cohort.slides, "--out", tmp_path], stdout=subprocess.DEVNULL) as run:
        wait_until(lambda: len(list(tmp_path.glob("*/*/tissue.json"))) > 3)
        run.kill()
    (tmp_path / "b/slide 5.svs").mkdir(parents=True, exist_ok=True)
    (tmp_path / "b/slide 5.svs/tissue.json").unlink(missing_ok=True)
    (tmp_path / "b/slide 5.svs/.tissue.png.0123.partial").write_bytes(b"half")
    histoscout("tissue", cohort.slides, "--out", tmp_path)
    assert contents(tmp_path) == contents(cohort.out)


def test_a_crash_costs_one_slide(cohort, tmp_path):
    slides = sorted(cohort.slides.glob("*/slide [0245].svs"))
    command = [*COMMAND, "tissue", *slides, "--out", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:

        def kill_a_worker():
            with suppress(StopIteration):
                next(it for it in psutil.Process(run.pid).children() if "spawn_main" in " ".join(it.cmdline())).kill()
                return True

        wait_until(kill_a_worker)
        output, errors = run.communicate(timeout=120)
    assert "7 computed, 0 already finished, 1 failed" in output and "died" in errors


def test_shards_fill_one_folder_without_writing_to_the_home(cohort, tmp_path):
    (tmp_path / "home").touch()  # nothing can be made below a file, even by root
    options = {"HISTOSCOUT_HOME": str(tmp_path / "home/x"), "SLURM_CPUS_PER_TASK": "1"}
    runs = [
        histoscout("tissue", cohort.slides, "--out", tmp_path / "out", "--shard", f"{n}/2", **options) for n in (0, 1)
    ]
    assert all(" 0 already finished" in run.stdout and "Slides: 0" not in run.stdout for run in runs)
    assert histoscout("report", tmp_path / "out", **options).returncode == 0
    assert contents(tmp_path / "out") == contents(cohort.out)


def test_threads_come_from_the_allocation(monkeypatch):
    monkeypatch.setenv("SLURM_CPUS_PER_TASK", "1")
    assert thread_count() == 1


def test_a_manifest_lists_slides_with_their_pixel_size_and_columns(drawing, tmp_path):
    (tmp_path / "x").mkdir()
    write_tiff(tmp_path / "x/1.tif", drawing[600:1000, 600:1000], mpp=None)
    (tmp_path / "study.csv").write_text("Study 7\nSlide;MPP;Dose\nx\\1;0,5;high\n\ngone.svs;;low\n", "utf-8-sig")
    assert_one_error(histoscout("tissue", tmp_path / "study.csv", "--out", tmp_path / "out"), "gone.svs")
    assert summary(tmp_path / "out/x/1.tif")["slide"]["mpp_x"] == 0.5
    rows = [line.split(",") for line in (tmp_path / "out/report.csv").read_text("utf-8-sig").splitlines()]
    assert [(row[0], row[1], row[-1]) for row in rows[1:]] == [("gone.svs", "failed", "low"), ("x/1.tif", "ok", "high")]


@pytest.mark.parametrize("command", ["tissue", "report"])
def test_a_result_of_a_newer_format_is_refused_and_kept(cohort, tmp_path, command):
    (tmp_path / "slide 0.svs").mkdir()
    (tmp_path / "slide 0.svs/tissue.json").write_text(json.dumps({"format_version": 2}))
    arguments = [cohort.slides / "a/slide 0.svs", "--out"] if command == "tissue" else []
    assert_one_error(histoscout(command, *arguments, tmp_path), "newer")
    assert summary(tmp_path / "slide 0.svs") == {"format_version": 2}


def test_a_slide_that_is_out_of_reach_keeps_its_result(cohort, tmp_path):
    folder = shutil.copytree(cohort.out / "a/slide 0.svs", tmp_path / "out/a/slide 0.svs")
    (tmp_path / "study.csv").write_text("slide\na/slide 0.svs\n")
    assert_one_error(histoscout("tissue", tmp_path / "study.csv", "--out", tmp_path / "out"), "no file")
    assert contents(folder) == contents(cohort.out / "a/slide 0.svs")


def test_a_region_does_not_pass_for_the_slide(cohort, tmp_path):
    out = shutil.copytree(cohort.out / "a", tmp_path / "out")
    (out / "report.html").touch()
    histoscout("tissue", cohort.slides / "a/slide 0.svs", "--out", out, "--region", "0,0,200,200")
    [aside] = out.glob("*/previous-*")
    assert contents(aside) == contents(cohort.out / "a/slide 0.svs")
    assert (out / "report.csv").read_text("utf-8").count("Only a region") == 1


def test_a_row_belongs_only_to_a_slide_in_its_folder(tmp_path):
    for case in ("2", "3", ".snapshot"):
        (tmp_path / case).mkdir()
        (tmp_path / case / "HE.svs").touch()
    (tmp_path / "0-latest").symlink_to(tmp_path / "3")
    (tmp_path / "3/other.svs").touch()
    (tmp_path / "study.csv").write_text("slide,dose\n1/HE.svs,1\n./2/he,2\nD:\\scans\\other.svs,3\n")
    listing = list_slides([tmp_path], tmp_path / "study.csv")
    assert listing.columns == {"2/HE.svs": {"dose": "2"}, "3/other.svs": {"dose": "3"}}
    assert listing.rows_without_slide == ["1/HE.svs"] and len(listing.names) == 3


def test_results_of_format_1_open(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "stored/v1/results", tmp_path / "results")
    [result] = stored_results(tmp_path / "results")
    assert result.organs.verdict == "mismatch"
    assert Areas.of(result.regions(result.tissue), result.tissue.slide).usable == result.tissue.usable_mm2 > 0


def test_a_manifests_own_paths_are_exact(tmp_path):
    (tmp_path / "recut").mkdir()
    for name in ("1.SVS", "recut/1.SVS"):
        (tmp_path / name).touch()
    (tmp_path / "study.csv").write_text("slide,cut\n1,first\nrecut/1.SVS,second\n")
    assert list_slides([], tmp_path / "study.csv").columns == {
        "1.SVS": {"cut": "first"},
        "recut/1.SVS": {"cut": "second"},
    }
