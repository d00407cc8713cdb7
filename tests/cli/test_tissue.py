import shutil

import pytest

from tests.helpers import assert_one_error, contents, free_address, histoscout, summary, write_tiff

FILES = {
    "tissue.geojson",
    "tissue.json",
    "tissue.png",
    "tissue-points.geojson",
    "tissue-patches.csv",
    "tissue-mask.png",
    "tissue-preview.jpg",
}


def test_real_slides_give_the_same_files_locally_and_through_the_server(data, server, tmp_path):
    assert histoscout("tissue", data / "slides", "--out", tmp_path / "a").returncode == 0
    assert histoscout("tissue", data / "slides", "--out", tmp_path / "b", "--server", server.address).returncode == 0
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert len(contents(tmp_path / "a")) == 4 * len(FILES) + len(["report.html", "report.csv"])
    assert 58 < summary(tmp_path / "a/stomach-10x.svs")["tissue_mm2"] < 72


def test_the_demo_says_that_its_slide_is_drawn(tmp_path):
    finished = histoscout("demo", cwd=tmp_path)
    assert finished.returncode == 0 and "not real tissue" in finished.stdout
    assert {path.name for path in (tmp_path / "histoscout-demo/results/synthetic.svs").iterdir()} == FILES


def test_help_and_the_cpu_path_do_not_import_torch(drawn_slide, tmp_path):
    def imported(*arguments):
        lines = histoscout(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr.splitlines()
        return {line.split("|")[-1].strip() for line in lines}

    assert imported("--help") & {"click", "grpc", "numpy", "torch"} == {"click"}
    assert imported("tissue", drawn_slide, "--out", tmp_path, "--device", "cpu") & {"openvino", "torch"} == {"openvino"}


@pytest.mark.parametrize(
    ("options", "word"),
    [
        (["missing.svs"], "no file"),
        (["--model", "nothing"], "tissue-v1"),
        (["--mpp", "abc"], "--mpp"),
        (["--region", "1,2,3"], "X,Y,WIDTH,HEIGHT"),
        (["--server", "http://localhost"], "HOST:PORT"),
    ],
)
def test_a_bad_argument_gets_one_line_and_writes_nothing(drawn_slide, tmp_path, options, word):
    assert_one_error(histoscout("tissue", drawn_slide, "--out", tmp_path, *options), word)
    assert not contents(tmp_path)


def test_a_server_that_is_down_is_named(drawn_slide, tmp_path):
    assert_one_error(
        histoscout("tissue", drawn_slide, "--out", tmp_path, "--server", free_address()), "histoscout serve"
    )


@pytest.mark.parametrize("damage", ["text", "empty", "cut short", "no pixel size"])
def test_a_bad_slide_gets_one_line_and_a_status_and_the_next_one_runs(drawn_slide, drawing, tmp_path, damage):
    bad = write_tiff(tmp_path / "bad.svs", drawing[:300, :300], mpp=None)
    broken = {"text": b"hello", "empty": b"", "cut short": drawn_slide.read_bytes()[:400_000]}
    bad.write_bytes(broken.get(damage, bad.read_bytes()))
    assert_one_error(histoscout("tissue", bad, drawn_slide, "--out", tmp_path / "out"), "bad.svs")
    assert [path.name for path in (tmp_path / "out/bad.svs").iterdir()] == ["tissue.json"]
    assert summary(tmp_path / "out/bad.svs")["status"] == "failed"
    assert summary(tmp_path / "out/drawn.svs")["status"] == "ok"


def test_a_failed_rerun_keeps_the_earlier_result_aside(drawn_slide, tmp_path):
    slide, folder = shutil.copy(drawn_slide, tmp_path / "a.svs"), tmp_path / "out/a.svs"
    histoscout("tissue", slide, "--out", tmp_path / "out")
    earlier = contents(folder)
    slide.write_bytes(b"damaged")
    for _ in range(2):
        assert histoscout("tissue", slide, "--out", tmp_path / "out").returncode == 1
    [aside] = folder.glob("previous-*")
    assert contents(aside) == earlier
    assert {path.name for path in folder.iterdir()} == {aside.name, "tissue.json"}


def test_another_slide_of_the_same_name_does_not_overwrite_a_result(drawing, tmp_path):
    for pixels in (drawing[:600], drawing[600:1200]):
        histoscout("tissue", write_tiff(tmp_path / "a.tif", pixels), "--out", tmp_path / "out")
    assert len({summary(path.parent)["slide"]["fingerprint"] for path in tmp_path.rglob("tissue.json")}) == 2


def test_a_save_that_fails_midway_leaves_no_ok_and_the_next_slide_runs(drawn_slide, tmp_path):
    first = shutil.copy(drawn_slide, tmp_path / "Łódź.svs")
    assert histoscout("tissue", first, "--out", tmp_path / "out", PYTHONIOENCODING="ascii").returncode == 0
    (tmp_path / "out/Łódź.svs/tissue.png").unlink()
    (tmp_path / "out/Łódź.svs/tissue.png").mkdir()
    assert_one_error(histoscout("tissue", first, drawn_slide, "--out", tmp_path / "out"), "Cannot write")
    assert [summary(tmp_path / "out" / name)["status"] for name in ("Łódź.svs", "drawn.svs")] == ["failed", "ok"]


def test_results_cannot_take_the_place_of_the_slide(drawn_slide):
    assert_one_error(histoscout("tissue", drawn_slide, "--out", drawn_slide.parent), "--out")
