"""The menu scripts in a real QuPath: the folder that QUPATH_HOME names, with its launcher in bin/."""

import numpy as np
import pytest
import shapely

from histoscout.annotations.prediction_ids import is_prediction
from histoscout.labels.store import hard_marks, load_labels
from histoscout.results import Output
from histoscout.slides.slide import open_slide
from histoscout.tissue import classify_tissue
from tests.helpers import free_address, histoscout, shapes, write_leica, write_tiff
from tests.qupath.launch import IN_REAL_QUPATH, run_checks

pytestmark = IN_REAL_QUPATH

POINTS = [[1200.25, 1500.5], [3000.75, 2000.13], [4100, 4400]]


@pytest.fixture(scope="module")
def slide(data):
    return data / "slides/colon-cancer-20x.svs"


@pytest.fixture(scope="module")
def ran(data, slide, drawing, user_dir, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    inputs = {
        "free": free_address(),
        "slide": str(slide),
        "bounded": str(write_leica(folder / "bounded.scn", drawing, corner=(700, 300))),
        "uncalibrated": str(write_tiff(folder / "plain.tif", drawing, mpp=None)),
        "fluorescence": str(data / "formats/test3-DAPI-2-(387).ndpi"),
        "points": POINTS,
        "gain": [2500, 5000, 600, 2000],
        "region": [500, 6500, 4000, 2200],
    }
    with run_checks("qupath_checks.groovy", inputs, folder, user_dir) as outputs:
        yield inputs | {"files": inputs} | outputs


def found(step):
    assert "FAILED" not in step["said"], step["said"]
    return {o["id"]: (o.get("name"), shapely.from_wkt(o["wkt"])) for o in step["objects"]}


def predicted(path, **options):
    return [(name, shape) for name, shape, _ in shapes(classify_tissue(path, **options).files[Output.POLYGONS])]


def shared_area(first, second):
    same = sum((a & b).area for name, a in first for other, b in second if name == other and a.intersects(b))
    return same / max(sum(shape.area for _, shape in side) for side in (first, second))


def test_predictions_arrive_as_the_command_line_makes_them(ran, slide):
    assert shared_area(list(found(ran["classify"]).values()), predicted(slide)) == pytest.approx(1, abs=1e-9)
    assert "Sending pixels" not in ran["classify"]["said"]
    for made in ran["classify"]["objects"]:
        assert made["metadata"]["histoscout.model"] == "tissue-v1"
        assert set(made["measurements"]) == {"Area mm^2", "Confidence"}


def test_saved_and_reopened_predictions_are_still_untouched(ran):
    assert "nothing to send" in ran["send untouched"]["said"]


def test_corrections_are_stored_once_and_withdrawn_when_deleted(ran):
    assert "Nerve (as unknown)" in ran["send"]["said"] and "The model disagreed with" in ran["send"]["said"]
    for step in ("send again", "send after clipping"):
        assert "0 new" in ran[step]["said"] and "0 withdrawn" in ran[step]["said"]
    assert "1 new" in ran["send without a point"]["said"] and "2 withdrawn" in ran["send without a point"]["said"]


def test_exported_labels_are_the_points_unmoved_and_only_what_was_changed(ran, slide, tmp_path):
    assert histoscout("labels", "export", "--out", tmp_path, "--format", "geojson").returncode == 0
    exported = shapes((tmp_path / slide.name / "labels.geojson").read_bytes())
    points = {name: shapely.get_coordinates(shape).tolist() for name, shape, _ in exported if not shape.area}
    assert points == {"Epithelium": POINTS[1:], "Stroma": [[900, 900]]}
    before = found(ran["classify"])
    reshaped, reclassified, _ = (before[identity] for identity in ran["edited"])
    expected = [(reshaped[0], shapely.from_wkt(ran["gained"])), ("Miscellaneous", reclassified[1])]
    for label in expected:
        assert shared_area([label], [(name, shape) for name, shape, _ in exported if name == label[0]]) > 0.98


@pytest.mark.parametrize("step", ["classify again", "tiles in selection", "points", "clear"])
def test_what_a_person_drew_or_edited_is_never_touched(ran, step):
    before, after = found(ran["send without a point"]), found(ran[step])
    own = [identity for identity in before if identity in ran["edited"] or identity not in found(ran["classify"])]
    assert len(own) == 5 and all(after[identity] == before[identity] for identity in own)
    assert len(after) == len(ran[step]["objects"]), "no UUID is there twice"
    assert step != "clear" or len(after) == 6


def test_running_again_does_not_cover_edits(ran):
    after = found(ran["classify again"])
    edited = shapely.union_all([after[identity][1] for identity in ran["edited"]])
    rest = [shape for identity, (_, shape) in after.items() if identity not in ran["edited"]]
    assert (shapely.union_all(rest) & edited).area < 1e-4 * edited.area


def test_a_selection_is_replaced_and_the_rest_stays(ran):
    def polygons(step):
        kept = {o["id"] for o in ran[step]["objects"] if "Confidence" in o["measurements"]} - set(ran["edited"])
        return shapely.union_all([found(ran[step])[identity][1] for identity in kept])

    selection = shapely.from_wkt(ran["selection"])
    expected = polygons("classify again") - selection
    assert polygons("tiles in selection").symmetric_difference(expected).area < 1e-3 * expected.area
    tiles = [o for o in ran["tiles in selection"]["objects"] if o["tile"]]
    assert tiles and all(selection.buffer(1).contains(shapely.from_wkt(o["wkt"]).centroid) for o in tiles)
    assert all(sum(o["measurements"].values()) == pytest.approx(1, abs=0.01) for o in tiles)


@pytest.mark.parametrize("edit", ["merged", "duplicated", "shrunk", "split", "joined tiles"])
def test_predictions_with_a_new_uuid_never_become_labels(ran, edit):
    assert all("nothing to send" in said for said in ran[edit]["sent"]), ran[edit]["sent"]


def test_predictions_imported_with_new_uuids_are_left_out(ran):
    assert "nothing to send" in ran["refreshed"]["said"] and "copies of predictions" in ran["refreshed"]["said"]


def test_running_again_does_not_cover_a_merged_prediction(ran):
    after = found(ran["merged, again"])
    [merged] = [shape for identity, (_, shape) in after.items() if not is_prediction(identity)]
    rest = [shape for identity, (_, shape) in after.items() if is_prediction(identity)]
    assert rest and (shapely.union_all(rest) & merged).area < 1e-4 * merged.area


def test_a_correction_stays_the_same_when_the_predictions_around_it_go(ran):
    first, *later = ran["enlarged"]["sent"]
    for said in [*later, *ran["drawn"]["sent"]]:
        assert "Labels: 0 new" in said and " 0 withdrawn" in said, said
    assert "Labels: 0 new" not in first and "Labels: 1 new" in ran["drawnFirst"]


def test_a_drawn_region_can_be_classified_twice(ran):
    inside = [shape for identity, (_, shape) in found(ran["in drawn"]).items() if is_prediction(identity)]
    assert (shapely.union_all(inside) & shapely.box(1000, 1000, 3000, 3000)).area > 2e6


def test_rotated_and_cropped_images_are_sent_as_pixels(ran, slide):
    def moved(step, move):
        assert "Sending pixels" in ran[step]["said"]
        return [(name, shapely.transform(shape, move)) for name, shape in found(ran[step]).values()]

    assert shared_area(moved("rotated", lambda xy: (6000, 9000) - xy), predicted(slide)) > 0.85
    crop = shapely.box(1000, 2000, 4000, 5000)
    assert shared_area(moved("cropped", lambda xy: xy + np.array([1000, 2000])), predicted(slide, region=crop)) > 0.9


def test_bounds_are_right_in_both_directions(ran, drawing, tmp_path):
    assert "Sending pixels" not in ran["bounded"]["said"]
    polygons = [(name, shape) for name, shape in found(ran["bounded"]).values() if shape.area]
    assert shared_area(polygons, predicted(write_tiff(tmp_path / "a.tif", drawing))) > 0.98
    histoscout("labels", "export", "--out", tmp_path, "--label-set", "bounded")
    assert (tmp_path / "bounded.scn/points.tsv").read_text().split()[3:5] == ["100.5", "200.25"]
    assert (tmp_path / "bounded.scn/historoi.csv").read_text().split()[1] == "800,500,s"


def test_qupaths_pixel_size_wins(ran):
    expected = predicted(ran["files"]["uncalibrated"], mpp=2)
    assert shared_area(list(found(ran["calibrated"]).values()), expected) == pytest.approx(1)


def test_each_failure_has_its_own_message_and_changes_nothing(ran):
    expected = {
        "wrong token": "refused the token",
        "server down": "No HistoScout server answers",
        "uncalibrated": "Pixel width",
        "dark": "dark background",
        "fluorescence": "Image type",
    }
    for step, words in expected.items():
        assert ran[step]["said"].startswith("FAILED") and words in ran[step]["said"]
        assert ran[step]["objects"] == (ran["points"]["objects"] if step in ("wrong token", "server down") else [])


def test_marks_and_labels_lie_under_the_slides_identity_in_the_projects_set(ran, slide):
    with open_slide(slide) as opened:
        assert list(hard_marks()) == [opened.info.fingerprint]
        [labels] = [labels for stored, labels in load_labels().items() if stored.info.fingerprint in hard_marks()]
    assert labels[0].label_set.startswith("study-") and "Connected" in ran["settings"]["said"]
