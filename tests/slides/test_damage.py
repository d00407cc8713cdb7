import os
import shutil

import numpy as np
import pytest
import shapely

from histoscout import errors
from histoscout.organs.job import find_organs
from histoscout.results import Output
from histoscout.slides.geometry import Box
from histoscout.slides.slide import open_slide
from histoscout.tissue import classify_tissue
from tests.helpers import agreement, class_map, histoscout, shapes, spoil_tiles, write_tiff

TILE, ITS_BOX = 4 * 12 + 5, shapely.box(1280, 1024, 1536, 1280)


@pytest.fixture
def copy(drawn_slide, tmp_path):
    return shutil.copy(drawn_slide, tmp_path / "a.svs")


@pytest.mark.parametrize("reader", ["jpeg, cut off", "jpeg, zeros", "openslide", "tiffslide"])
def test_a_damaged_tile_costs_only_itself_and_is_never_clean(copy, drawing, tmp_path, reader):
    if not reader.startswith("jpeg"):
        copy = write_tiff(tmp_path / "a.tif", drawing, compression="lzw" if reader == "openslide" else "zlib")
    whole = classify_tissue(copy, outputs=[]).summary
    result = classify_tissue(spoil_tiles(copy, 0, [TILE], b"\0" if "zeros" in reader else b"\xff\xd9"))
    [(name, shape)] = [(n, s) for n, s, it in shapes(result.files[Output.POLYGONS]) if it.get("name") == "unreadable"]
    assert name == "Artifact" and (shape ^ ITS_BOX).area < 0.1 * ITS_BOX.area
    assert whole.usable_mm2 - result.summary.usable_mm2 == pytest.approx(0.066, abs=0.02)
    assert "unreadable" in result.summary.warnings[0] and result.summary.unreadable_mm2 > 0.05


def test_a_finer_level_stands_in_for_a_damaged_one(copy, drawn_slide):
    assert agreement(class_map(spoil_tiles(copy, 1, [1])).labels, class_map(drawn_slide).labels) > 0.99
    summary = classify_tissue(copy, outputs=[]).summary
    assert not summary.unreadable_mm2 and "damaged tiles" in summary.warnings[0]


def test_organs_tell_of_damage_and_labels_never_get_its_pixels(copy):
    assert "unreadable" in find_organs(spoil_tiles(copy, 0, [TILE])).summary.notes[0]
    with open_slide(copy) as slide, pytest.raises(errors.SlideUnreadable):
        slide.base_view().read(Box(1300, 1100, 50, 50))


def test_a_damaged_slide_is_tried_again_by_the_next_run(copy, tmp_path):
    for _ in range(2):
        finished = histoscout("tissue", spoil_tiles(copy, 0, [TILE]), "--out", tmp_path / "out")
        assert "unreadable" in finished.stdout and "already finished" not in finished.stdout


def test_a_copy_that_is_not_complete_fails(copy, drawing, tmp_path):
    with pytest.raises(errors.SlideUnreadable, match="not copied yet"):
        classify_tissue(spoil_tiles(copy, 0, range(48, 96), b"\0"))
    os.truncate(short := write_tiff(tmp_path / "b.tif", drawing), 9_000_000)
    with pytest.raises(errors.SlideUnreadable, match="still being copied"):
        classify_tissue(short)


@pytest.mark.parametrize(("event", "words"), [("grows", "changed"), ("share drops", "out of reach")])
def test_a_file_that_changes_or_vanishes_meanwhile_fails(copy, event, words):
    def disturb(stage, done):
        if stage == "Finding tissue" and copy.exists():
            os.truncate(copy, copy.stat().st_size + 1 if event == "grows" else 1000)
            if event == "share drops":
                copy.unlink()

    with pytest.raises(errors.SlideUnreadable, match=words):
        classify_tissue(copy, progress=disturb)


def test_a_blank_slide_is_a_result_with_no_tissue(tmp_path):
    result = classify_tissue(write_tiff(tmp_path / "a.tif", np.full((900, 900, 3), 240, np.uint8)))
    assert result.summary.tissue_mm2 == 0 and not shapes(result.files[Output.POLYGONS])
