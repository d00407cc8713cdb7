"""Load results in a real QuPath, without its window."""

import json
import re
import shutil

import shapely
from PIL import Image

from histoscout.errors import SlideUnreadable
from histoscout.organs.job import find_organs
from histoscout.results import TISSUE_FILES
from histoscout.tissue import classify_tissue
from tests.helpers import free_address, write_tiff
from tests.qupath.launch import IN_REAL_QUPATH, run_checks

pytestmark = IN_REAL_QUPATH


def edit_json(path, change):
    content = json.loads(path.read_bytes())
    change(content)
    path.write_text(json.dumps(content))


def name_as_unreadable(collection):
    properties = collection["features"][0]["properties"]
    properties["name"] = properties["metadata"]["histoscout.artifact"] = "unreadable"


def write_run(folder, drawing):
    """Most slides have one name. Return the checks' inputs."""
    run, pixels, slides = folder / "run", drawing[400:1424, 500:1524], {}
    for n, name in enumerate(["first", "second", "region", "failed", "changed"]):
        (folder / name).mkdir()
        slides[name] = write_tiff(folder / name / "slide.tif", pixels[:, 8 * n :])
    classify_tissue(slides["first"]).save(run / "first/slide.tif")
    find_organs(slides["first"], expected="kidney").save(run / "first/slide.tif")
    classify_tissue(slides["region"], region=shapely.box(100, 100, 800, 700)).save(run / "region/slide.tif")
    classify_tissue(slides["failed"]).save(run / "failed/slide.tif")  # the failure sets it aside
    TISSUE_FILES.save_failure(run / "failed/slide.tif", SlideUnreadable("The disk went away."))
    second = classify_tissue(slides["second"])
    for name in ("second/slide.tif", "changed/slide.tif", "one.vms", "twin.vms"):
        second.save(run / name)
        if name != "second/slide.tif":
            edit_json(run / name / "tissue.json", lambda it: it["slide"].update(fingerprint="f" * 32))
    edit_json(run / "second/slide.tif/tissue.json", lambda it: it.update(warnings=["An area is unreadable."]))
    edit_json(run / "second/slide.tif/tissue.geojson", name_as_unreadable)
    slides["second"] = slides["second"].rename(folder / "renamed.tif")

    # These stand for slides of several files that QuPath opens without OpenSlide.
    imagej = {"by name": "first/one.vms", "twin 1": "first/twin.vms", "twin 2": "second/twin.vms"}
    for path in imagej.values():
        Image.fromarray(pixels[:, 8:]).save(folder / path, format="TIFF")

    summary = (run / "changed/slide.tif/tissue.json").read_text()
    for n in range(3000):
        (run / f"more/{n}.svs").mkdir(parents=True)
        (run / f"more/{n}.svs/tissue.json").write_text(summary.replace("f" * 32, f"{n:032x}"))
    newer = shutil.copytree(run / "first", folder / "newer")
    edit_json(newer / "slide.tif/organs.json", lambda it: it.update(format_version=2))
    imagej = {name: folder / path for name, path in imagej.items()}
    return {"slides": slides, "imagej": imagej, "results": run, "newer": newer, "free": free_address()}


def test_a_run_is_loaded_by_content_once_and_spares_what_a_person_did(drawing, user_dir, tmp_path):
    def identities(slide):
        files = [it for task in ("tissue", "organs") for it in (tmp_path / "run" / slide).glob(f"{task}.geojson")]
        return sorted(it["id"] for file in files for it in json.loads(file.read_bytes())["features"])

    with run_checks("results_checks.groovy", write_run(tmp_path, drawing), tmp_path, user_dir) as ran:
        assert re.search("FAILED.*format version 2", ran["newer"]["said"])
        assert not any(ran["newer"]["objects"].values())

        said, objects = ran["load"]["said"], ran["load"]["objects"]
        assert "4 of 9 loaded, 1 failed in the run, 2 without a result, 2 could not be loaded" in said, said
        expected = {name: identities(f"{name}/slide.tif") for name in ("first", "second", "region")}
        loaded = {name: [it[0] for it in found] for name, found in objects.items() if found}
        assert loaded == expected | {"by name": identities("one.vms")}
        lines = "failed .*disk went away", "second .*is unreadable", "by name .*name and size", "twin 2 .*do not tell"
        assert all(re.search(line, said) for line in lines), said
        assert ran["load"]["verdict"] and not ran["started"]
        assert ran["again"]["objects"] == objects

        assert "nothing to send" in ran["untouched"] and "Labels: 2 new" in ran["corrected"]
        after = ran["edited"]["objects"]["first"]
        assert after == ran["held"] and all(it in after for it in ran["kept"])
        assert len(after) == len(objects["first"]) + 1

        assert ran["alone"]["objects"] == objects["second"] and not ran["cleared"]
        assert "3 could not be loaded" in ran["damaged"]["said"] and ran["damaged"]["size"] == len("damaged")
