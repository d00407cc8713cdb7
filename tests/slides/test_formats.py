import struct
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

from histoscout import errors
from histoscout.analysis.class_map import NOTHING
from histoscout.analysis.map_slide import map_slide
from histoscout.slides.find import find_slides
from histoscout.slides.geometry import Box
from histoscout.slides.slide import open_slide
from histoscout.slides.synthetic import write_svs
from histoscout.tissue import classify_tissue
from tests.helpers import agreement, class_map, write_leica, write_tiff

SIDE = 2048


def at_40x(path, pixels):
    large = cv2.resize(pixels, None, fx=4, fy=4, interpolation=cv2.INTER_CUBIC)
    write_tiff(path, large, 0.25, compression="jpeg")


def transparent(path, pixels):
    rgba = np.zeros((SIDE + 512, SIDE + 512, 4), np.uint8)
    rgba[:SIDE, :SIDE] = cv2.cvtColor(pixels, cv2.COLOR_RGB2RGBA)
    write_tiff(path, rgba, extrasamples=["unassalpha"])


FORMS = {
    "pyramid.svs": lambda path, pixels: write_svs(path, pixels, 1.0),
    "one-level.tif": lambda path, pixels: write_tiff(path, pixels, compression="jpeg"),
    "strips.tif": lambda path, pixels: write_tiff(path, pixels, tile=None, compression="lzw"),
    "a.ome.tif": lambda path, pixels: write_tiff(path, pixels, ome=True, metadata={"PhysicalSizeX": 1.0}),
    "jpeg-2000.svs": lambda path, pixels: write_tiff(
        path, pixels, compression=33005, compressionargs={"level": 42}, description="Aperio format\r\n|MPP = 1.0"
    ),
    "40x.tif": at_40x,
    "bounds.scn": lambda path, pixels: write_leica(path, pixels, (700, 300)),
    "transparent.tif": transparent,
    "a.png": lambda path, pixels: Image.fromarray(pixels).save(path, compress_level=1),
    "a.JPG": lambda path, pixels: Image.fromarray(pixels).save(path, quality=90),
}


@pytest.fixture(scope="module")
def original(data, tmp_path_factory):
    with open_slide(data / "slides/stomach-10x.svs") as slide:
        view = slide.base_view()
        pixels = view.read(Box(view.box.width // 2 - SIDE // 2, view.box.height // 3, SIDE, SIDE))
    return pixels, class_map(write_tiff(tmp_path_factory.mktemp("original") / "tiled.tif", pixels)).labels


@pytest.mark.parametrize("name", FORMS)
def test_a_real_slide_has_the_same_classes_in_every_form(original, predictor, tmp_path, name):
    pixels, expected = original
    FORMS[name](tmp_path / name, pixels)
    assert list(find_slides([tmp_path])) == [tmp_path / name]
    with open_slide(tmp_path / name, 1.0 if name in ("a.png", "a.JPG") else None) as slide:
        labels = map_slide(slide, predictor).labels
    assert len(np.unique(expected)) > 2 and agreement(labels[: len(expected), : len(expected)], expected) >= 0.95
    assert (labels[len(expected) + 2 :] == NOTHING).all()


@pytest.mark.parametrize(
    ("name", "mpp", "expected"),
    [
        ("CMU-1-Small-Region.svs", None, (0.5, 1.2)),
        ("OS-1-detail.ome.tif", None, (0, 1)),
        ("tcga-cr-7395-01a-01-ts1.svs", None, errors.NoPixelSize),
        ("tcga-cr-7395-01a-01-ts1.svs", 0.5, (0.5, 20)),
        ("openslide-boxes.tiff", None, errors.NoPixelSize),
        ("test3-DAPI-2-(387).ndpi", None, errors.NotBrightfield),
        ("dicom-camelyon/multiframe_camelyon_challenge_image.dcm", None, errors.NoPixelSize),
        ("dicom-boxes/boxes_0.dcm", 0.1, (-1, 0.001)),
        ("dicom-jpeg/jpeg.dcm", None, errors.NoPixelSize),
        ("dicom-jpeg/jpeg.dcm", 1, (0, 1)),
    ],
)
def test_scanners_files_give_a_result_or_their_cause(data, name, mpp, expected):
    if isinstance(expected, tuple):
        assert expected[0] < classify_tissue(data / "formats" / name, mpp=mpp).summary.tissue_mm2 < expected[1]
    else:
        with pytest.raises(expected):
            classify_tissue(data / "formats" / name, mpp=mpp)


def test_a_picture_needs_its_pixel_size(tmp_path):
    Image.new("RGB", (300, 300), "pink").save(tmp_path / "a.png", dpi=(25400, 25400))
    with pytest.raises(errors.NoPixelSize, match="--mpp"):
        open_slide(tmp_path / "a.png")


def test_images_past_the_limits_are_refused_before_they_are_decoded(tmp_path):
    Image.new("RGB", (1, 1)).save(png := tmp_path / "a.png")
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + png.read_bytes()[24:29]
    png.write_bytes(png.read_bytes()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png.read_bytes()[33:])
    empty = {"dtype": np.uint8, "photometric": "rgb", "compression": "zlib", "bigtiff": True}
    tifffile.imwrite(tmp_path / "strip.tif", iter([b"x"]), shape=(60_000, 60_000, 3), rowsperstrip=60_000, **empty)
    tifffile.imwrite(tmp_path / "long.tif", iter([b"x"] * 2000), shape=(1024, 2_048_000, 3), tile=(1024, 1024), **empty)
    for name, words in {"a.png": "megapixels", "strip.tif": "megapixels", "long.tif": "pixels across"}.items():
        with pytest.raises(errors.InvalidInput, match=words):
            open_slide(tmp_path / name, 0.25)


def test_a_label_image_is_never_taken_for_the_slide(tmp_path):
    with tifffile.TiffWriter(tmp_path / "a.ome.tif") as tiff:
        for name, side in (("label", 300), ("20x", 900)):
            tiff.write(np.zeros((side, side, 3), np.uint8), metadata={"Name": name, "PhysicalSizeX": 2.0})
    with pytest.raises(errors.InvalidInput, match="label"):
        open_slide(tmp_path / "a.ome.tif")


@pytest.mark.parametrize("compression", ["zlib", "jpeg"])
def test_a_tile_that_was_not_scanned_is_glass(tmp_path, compression):
    tiles = [grey := np.full((256, 256, 3), 100, np.uint8), None, grey]
    path = write_tiff(tmp_path / "a.tif", iter(tiles), shape=(256, 768, 3), dtype=np.uint8, compression=compression)
    with open_slide(path) as slide:
        assert slide.base_view().read(slide.box)[9, [9, 300], 0].tolist() == [100, 255]
