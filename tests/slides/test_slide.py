import shutil

import numpy as np
import openslide
import pytest
import tifffile

from histoscout import errors
from histoscout.slides.find import find_slides
from histoscout.slides.geometry import Box
from histoscout.slides.slide import open_slide
from tests.helpers import write_leica, write_tiff

NOISE = np.random.default_rng(0).integers(0, 256, (600, 800, 3), np.uint8)


@pytest.mark.parametrize("layout", [{}, {"tile": None}], ids=["tiles", "strips"])
def test_pixels_come_back_exactly_with_white_beyond_the_edge(tmp_path, layout):
    with open_slide(write_tiff(tmp_path / "a b.é.tif", NOISE, **layout)) as slide:
        pixels = slide.view(1.0).read(Box(-10, 500, 200, 150))
    assert np.array_equal(pixels[:100, 10:], NOISE[500:, :190])
    assert (pixels[100:] == 255).all() and (pixels[:, :10] == 255).all()


@pytest.mark.parametrize("mpp", [0.25, 0.263, 0.63, 1.3, (0.5, 0.4)])
def test_a_mark_lies_at_its_place_in_micrometres(tmp_path, mpp):
    pixels = np.full((600, 800, 3), 255, np.uint8)
    pixels[200:300, 400:520] = 0
    with open_slide(write_tiff(tmp_path / "a.tif", pixels, mpp)) as slide:
        view = slide.view(1.0)
        ink = 255.0 - view.read(view.box)[..., 0]
    rows, columns = np.indices(ink.shape) + 0.5
    centre = np.average(columns, weights=ink), np.average(rows, weights=ink)
    assert centre == pytest.approx(np.multiply((460, 250), mpp), abs=0.3)


def test_resampled_pixels_do_not_depend_on_the_box(tmp_path):
    with open_slide(write_tiff(tmp_path / "a.tif", NOISE, 0.37)) as slide:
        view = slide.view(1.0)
        whole, part = view.read(Box(0, 0, 200, 200)), view.read(Box(37, 53, 100, 100))
    assert np.abs(whole[53:153, 37:137].astype(int) - part).mean() < 0.5


def test_a_tolerance_avoids_interpolation_only_for_a_near_scale(tmp_path):
    path = write_tiff(tmp_path / "a.tif", NOISE)
    for mpp, downsample in [(0.263, 4), (0.63, 1 / 0.63)]:
        with open_slide(path, mpp) as slide:
            assert slide.view(1.0, tolerance=0.1).downsample[0] == pytest.approx(downsample)


def test_positions_count_from_the_scanned_area(tmp_path):
    with open_slide(write_leica(tmp_path / "a.scn", NOISE, corner=(100, 50))) as slide:
        assert (slide.info.width_px, slide.info.bounds_x_px, slide.info.bounds_y_px) == (800, 100, 50)
        assert np.array_equal(slide.view(1.0).read(slide.box), NOISE)


def test_transparent_areas_are_white(tmp_path):
    pixels = np.zeros((300, 300, 4), np.uint8)
    with open_slide(write_tiff(tmp_path / "a.tif", pixels, extrasamples=["unassalpha"])) as slide:
        assert (slide.view(1.0).read(slide.box) == 255).all()


def test_the_faster_reader_gives_openslides_pixels(data):
    path = data / "formats/CMU-1-Small-Region.svs"
    with open_slide(path) as slide, openslide.OpenSlide(path) as reference:
        expected = np.asarray(reference.read_region((900, 1000), 0, (500, 400)))[..., :3]
        assert np.abs(slide.reader.read(0, Box(900, 1000, 500, 400)).astype(int) - expected).mean() < 1


@pytest.mark.parametrize("mpp", [None, 352.8])
def test_a_missing_or_absurd_pixel_size_must_be_given(tmp_path, mpp):
    path = write_tiff(tmp_path / "a.tif", NOISE, mpp)
    with pytest.raises(errors.NoPixelSize, match="--mpp"):
        open_slide(path)
    with open_slide(path, 0.5) as slide:
        assert (slide.mpp, slide.info.mpp_source) == ((0.5, 0.5), "user")


@pytest.mark.parametrize("mpp", [0, -1, 500, float("nan"), float("inf")])
def test_an_absurd_pixel_size_from_the_user_is_refused(tmp_path, mpp):
    with pytest.raises(errors.InvalidInput):
        open_slide(write_tiff(tmp_path / "a.tif", NOISE), mpp)


def test_sixteen_bit_images_are_refused(tmp_path):
    with pytest.raises(errors.NotBrightfield):
        open_slide(write_tiff(tmp_path / "a.tif", np.zeros((300, 300), np.uint16)))


def test_identity_follows_content_and_not_the_path(tmp_path):
    first = write_tiff(tmp_path / "a.tif", NOISE)
    paths = first, shutil.copy(first, tmp_path / "b.tiff"), write_tiff(tmp_path / "c.tif", NOISE[::-1])
    with open_slide(paths[0]) as a, open_slide(paths[1]) as b, open_slide(paths[2]) as c:
        assert a.info.fingerprint == b.info.fingerprint != c.info.fingerprint


def test_the_files_of_one_dicom_slide_share_an_identity(data):
    folder = data / "formats/dicom-boxes"
    with open_slide(folder / "boxes_0.dcm") as a, open_slide(folder / "boxes_1.dcm") as b:
        assert a.info.fingerprint == b.info.fingerprint


def test_two_slides_never_share_a_result_folder(tmp_path):
    for name in ["x/a.svs", "y/A.SVS", "y/deep/b.v2.ndpi", "y/notes.txt", "y/._a.svs"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = find_slides([tmp_path / "x/a.svs", tmp_path / "y", tmp_path / "x/a.svs"])
    assert sorted(name.as_posix() for name in found.values()) == ["deep/b.v2.ndpi", "x/a.svs", "y/A.SVS"]


def test_linked_folders_are_searched_once_and_a_dicom_series_counts_once(data, tmp_path):
    (tmp_path / "linked").symlink_to(data / "formats/dicom-boxes")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert [name.as_posix() for name in find_slides([tmp_path]).values()] == ["linked/boxes_0.dcm"]


@pytest.mark.parametrize(
    "options",
    [
        {"ome": True, "tile": (256, 256), "metadata": {"PhysicalSizeX": 0.5, "PhysicalSizeY": 0.5}},
        {"ome": True, "metadata": {"PhysicalSizeX": 500, "PhysicalSizeXUnit": "nm"}},
        {"imagej": True, "resolution": (2, 2), "metadata": {"unit": "um"}},
    ],
)
def test_a_pixel_size_in_the_description_is_used(tmp_path, options):
    tifffile.imwrite(tmp_path / "a.tif", NOISE, photometric="rgb", **options)
    with open_slide(tmp_path / "a.tif") as slide:
        assert slide.mpp == (0.5, 0.5)


def test_cmyk_is_not_taken_for_rgb(tmp_path):
    with pytest.raises(errors.NotBrightfield, match="RGB"):
        open_slide(
            write_tiff(tmp_path / "a.tif", np.zeros((300, 300, 4), np.uint8), photometric="separated", tile=None)
        )
