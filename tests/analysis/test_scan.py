import subprocess
import sys

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from histoscout.analysis.blocks import plan_blocks
from histoscout.analysis.class_map import NOTHING
from histoscout.analysis.map_slide import map_slide
from histoscout.errors import InvalidInput, NotBrightfield
from histoscout.models.predictor import has_cuda, load_predictor
from histoscout.slides.slide import open_slide
from tests.helpers import agreement, write_tiff


@given(arrays(bool, st.tuples(st.integers(1, 50), st.integers(1, 50))), st.integers(1, 32))
def test_blocks_cover_each_wanted_cell_once(wanted, side):
    covered = np.zeros(wanted.shape, int)
    for block in plan_blocks(wanted, side, halo=2):
        assert max(block.width, block.height) <= side
        covered[block.slices] += 1
    assert covered.max() <= 1 and covered[wanted].all()


@pytest.fixture(scope="module")
def colon(data):
    with open_slide(data / "slides/colon-cancer-20x.svs") as slide:
        yield slide


@pytest.fixture(scope="module")
def fast_map(colon, predictor):
    return map_slide(colon, predictor)


@pytest.fixture(scope="module")
def exact_map(colon, predictor):
    return map_slide(colon, load_predictor(predictor.model, "cpu", fp32=True))


def test_the_fast_path_agrees_with_fp32(fast_map, exact_map):
    assert agreement(fast_map.labels, exact_map.labels) >= 0.98


def test_the_fast_path_agrees_with_fp32_on_an_older_cpu(data, exact_map, tmp_path, monkeypatch):
    program = """
import sys, numpy
from histoscout.tissue import load_model, load_predictor, map_slide, open_slide
numpy.save(sys.argv[2], map_slide(open_slide(sys.argv[1]), load_predictor(load_model(), "cpu")).labels)
"""
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    subprocess.run([sys.executable, "-c", program, data / "slides/colon-cancer-20x.svs", tmp_path / "a"], check=True)
    assert agreement(np.load(tmp_path / "a.npy"), exact_map.labels) >= 0.98


@pytest.mark.skipif(not has_cuda(), reason="there is no CUDA device")
def test_cuda_agrees_with_fp32(colon, predictor, exact_map):
    assert agreement(map_slide(colon, load_predictor(predictor.model, "cuda")).labels, exact_map.labels) >= 0.98


def test_blocks_leave_no_seams(colon, predictor, fast_map):
    assert agreement(map_slide(colon, predictor, block_px=384).labels, fast_map.labels) >= 0.995


def test_a_region_gets_the_classes_that_it_has_in_the_whole_slide(colon, predictor, fast_map):
    part = map_slide(colon, predictor, shapely.Point(3100, 6500).buffer(1500))
    assert part.labels.size < fast_map.labels.size / 3
    assert agreement(part.labels[part.inside], fast_map.labels[part.grid.box.slices][part.inside]) >= 0.995


@pytest.mark.parametrize("region", [shapely.box(-50, 0, 0, 50), shapely.Point(5, 5), shapely.Polygon()])
def test_a_region_without_area_on_the_slide_is_refused(drawn_slide, predictor, region):
    with open_slide(drawn_slide) as slide, pytest.raises(InvalidInput, match="3000 x 2000"):
        map_slide(slide, predictor, region)


def test_fluorescence_is_refused(data, predictor):
    with open_slide(data / "formats/test3-DAPI-2-(387).ndpi") as slide, pytest.raises(NotBrightfield):
        map_slide(slide, predictor)


def test_black_padding_is_not_fluorescence(drawing, predictor, tmp_path):
    with open_slide(
        write_tiff(tmp_path / "a.tif", np.pad(drawing[800:1200, 800:1200], ((0, 2600), (0, 2600), (0, 0))))
    ) as slide:
        assert 0.01 < np.mean(map_slide(slide, predictor).labels != NOTHING) < 0.03
