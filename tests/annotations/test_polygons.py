import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from histoscout.analysis.class_map import NOTHING, Grid, LabelMap
from histoscout.annotations.polygons import trace_regions
from histoscout.classes import LABEL_CLASSES, TISSUE_COLORS
from histoscout.slides.geometry import Box

STEP = 16.3


def class_map(labels, region=None, confidence=None):
    height, width = labels.shape
    region = shapely.set_precision(region or shapely.box(0, 0, width * STEP, height * STEP), 0.25)
    confidence = np.ones(labels.shape) if confidence is None else confidence
    return LabelMap(
        region, Grid(Box(0, 0, width, height), (STEP, STEP)), *[None] * 3, TISSUE_COLORS, labels, confidence
    )


any_labels = arrays(
    np.uint8,
    st.tuples(st.integers(2, 12), st.integers(2, 12)),
    elements=st.sampled_from([0, 1, 2, NOTHING]),
    fill=st.nothing(),
)


@given(any_labels, st.sampled_from([None, shapely.Point(60, 60).buffer(55).difference(shapely.box(40, 40, 70, 65))]))
def test_polygons_are_valid_and_apart_for_any_map(labels, region):
    polygons = [found.polygon for found in trace_regions(class_map(labels, region))]
    assert all(shapely.is_valid(polygons))
    assert shapely.union_all(polygons).area == pytest.approx(sum(shapely.area(polygons)), abs=0.5)
    coordinates = shapely.get_coordinates(polygons)
    assert not (coordinates % 0.25).any()


def test_a_disc_is_smooth_and_leaves_a_hole_in_what_surrounds_it():
    rows, columns = np.indices((60, 60)) + 0.5
    disc = np.hypot(rows - 30, columns - 30) < 15
    outer, inner = trace_regions(class_map(disc.astype(np.uint8), confidence=np.where(disc, 0.6, 0.9)))
    assert (outer.label, outer.confidence, inner.label, inner.confidence) == (LABEL_CLASSES[0], 0.9, "Stroma", 0.6)
    assert shapely.Polygon(outer.polygon.interiors[0]).equals(inner.polygon)
    assert inner.polygon.area == pytest.approx(np.pi * (15 * STEP) ** 2, rel=0.03)
    assert inner.polygon.length == pytest.approx(2 * np.pi * 15 * STEP, rel=0.03)  # a staircase is 27% longer
    assert outer.polygon.area + inner.polygon.area == pytest.approx((60 * STEP) ** 2, rel=1e-4)
