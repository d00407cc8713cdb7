import csv

import cv2
import h5py
import msgspec
import numpy as np
import openslide
import pytest
import shapely

from histoscout.annotations.areas import Areas
from histoscout.annotations.polygons import Region
from histoscout.cohort.bags import PAPER_BAGS, Patching, TissueRaster
from histoscout.cohort.patch_files import write_patches
from histoscout.cohort.report import write_report
from histoscout.labels.label import Label
from histoscout.labels.pixels import store_pixels
from histoscout.labels.store import Sender, save_labels
from histoscout.progress import no_progress
from histoscout.slides.info import SlideInfo
from histoscout.slides.slide import open_slide
from histoscout.tissue import classify_tissue
from tests.helpers import histoscout, write_leica

SLIDE = SlideInfo("a", "0" * 32, 16384, 8192, 0.5, 0.5, "file", 0, 0)
STRIPES = [  # each 2,048 pixels high, and so 8 patches
    Region(shapely.box(left, 0, right, 2048), *what)
    for left, right, what in [
        (0, 2048, ("Stroma", 1)),
        (2048, 2560, ("Artifact", 1, "pen")),
        (2560, 3584, ("Adipose", 1)),
        (3584, 3840, ("Artifact", 1, "unreadable")),
        (3840, 4096, ("Stroma", 1)),
        (12288, 14336, ("Artifact", 1, "pen")),
    ]
]


def table(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def coordinates(path):
    with h5py.File(path) as file:
        return file["coords"][:], dict(file["coords"].attrs)


def test_ink_counts_on_tissue_and_not_on_glass():
    areas = Areas.of(STRIPES, SLIDE)
    assert areas.artifacts["pen"] == pytest.approx(1.31, abs=0.01)
    assert areas.artifacts_on_tissue["pen"] == pytest.approx(0.26, abs=0.02)


@pytest.mark.parametrize(
    ("bag", "columns"),
    [("all", {*range(13)}), ("no-artifacts", {*range(8), 10, 11, 12}), ("no-artifacts-no-fat", {*range(8)})],
)
def test_the_papers_bags(bag, columns):
    found = TissueRaster(STRIPES, SLIDE).bag(PAPER_BAGS[bag], Patching(max_artifact=0.2))
    assert set(found.corners[:, 0] // 256) - {13, 15} == columns and set(found.corners[:, 1] // 256) == {*range(8)}
    assert found.dropped["unreadable"] >= 8 and (found.dropped["artifact"] == 16) == (bag != "all")


def test_patches_and_masks_lie_in_openslides_frame(drawing, tmp_path):
    path = write_leica(tmp_path / "a.b.scn", drawing[:1200, :1800], corner=(1500, 700))
    classify_tissue(path).save(tmp_path / "results/a.b.scn")
    options = ["--classes", "lymphocyte", "--size", 64, "--magnification", "5x", "--min-tissue", 0.9]
    assert "kept" in histoscout("patches", tmp_path / "results", "--out", tmp_path, *options).stdout
    corners, stated = coordinates(tmp_path / "lymphocytes/clam/5x_64px_0px_overlap/patches/a.b.h5")
    assert stated == {"patch_size": 128, "patch_level": 0}
    assert len(corners) > 3 and (np.hypot(*(corners + 64 - (2500, 1500)).T) < 300).all()  # the drawn follicle
    same, stated = coordinates(tmp_path / "lymphocytes/trident/5x_64px_0px_overlap/patches/a.b_patches.h5")
    assert np.array_equal(same, corners)
    assert [stated[key] for key in ("patch_size", "level0_magnification", "target_magnification")] == [64, 10, 5]
    mask = cv2.imread(tmp_path / "masks/a.b.scn/a.b.scn_mask_use.png", cv2.IMREAD_GRAYSCALE)
    with openslide.OpenSlide(path) as slide:
        assert mask.shape[::-1] == pytest.approx(np.divide(slide.dimensions, 8), abs=1)
    assert mask[1500 // 8, 2500 // 8] and not mask[:, : 1500 // 8].any()


def test_slides_of_one_name_keep_their_own_files_and_failures_are_listed(cohort, tmp_path):
    assert histoscout("patches", cohort.out, "--out", tmp_path, "--bag", "all").returncode == 1
    assert [len(list((tmp_path / "all" / tool).rglob("*.h5"))) for tool in ("clam", "trident")] == [10, 10]
    assert [row["status"] for row in table(tmp_path / "all/20x_256px_0px_overlap.csv")].count("failed") == 2


def test_a_reviewers_regions_override_the_model(drawn_slide, own_home, tmp_path):
    result = classify_tissue(drawn_slide)
    result.save(tmp_path / "results/drawn.svs")
    spoiled = shapely.box(0, 896, 1536, 1536)

    def outcome():
        write_patches(tmp_path / "results", tmp_path, {"clean": PAPER_BAGS["no-artifacts"]}, Patching(128, 10))
        corners = coordinates(tmp_path / "clean/clam/10x_128px_0px_overlap/patches/drawn.h5")[0]
        mask = cv2.imread(tmp_path / "masks/drawn.svs/drawn.svs_mask_use.png", cv2.IMREAD_GRAYSCALE)
        [row] = table(write_report(tmp_path / "results").with_suffix(".csv"))
        return row, shapely.contains_xy(spoiled, *(corners + 64).T).sum(), mask[1200 // 8, 1000 // 8]

    before, patches, usable = outcome()
    assert before["review"] == "automatic" and patches > 30 and usable
    with open_slide(drawn_slide) as slide:
        labels = [Label(spoiled, "Artifact", "Artifact")]
        save_labels(Sender("default", "tester", "file"), store_pixels(slide, labels, no_progress), labels, False)
    after, patches, usable = outcome()
    assert after["review"] == "reviewed" and not patches and not usable
    assert float(before["usable_mm2"]) - float(after["usable_mm2"]) == pytest.approx(0.88, abs=0.05)
    assert float(after["other_share"]) == pytest.approx(0.88 / 4.1, abs=0.03)
    assert (
        msgspec.json.decode((tmp_path / "results/drawn.svs/tissue.json").read_bytes())["usable_mm2"]
        == result.summary.usable_mm2
    )
