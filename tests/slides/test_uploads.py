import cv2
import pytest

from histoscout.errors import InvalidInput, PixelsNeeded
from histoscout.progress import no_progress
from histoscout.slides import uploads
from histoscout.slides.geometry import Box
from histoscout.tissue import classify_slide


def open_upload(root, size, fingerprint="a" * 32):
    return uploads.open_upload(root, "a", fingerprint, size, (1.0, 1.0))


def test_glass_is_asked_for_only_at_the_overviews_scale(tmp_path, drawing, predictor):
    pixels = cv2.copyMakeBorder(drawing, 0, 3000, 0, 3000, cv2.BORDER_REPLICATE)
    slide, sent = open_upload(tmp_path, (6000, 5000)), 0
    for _ in ("the overview", "the tissue"):
        with pytest.raises(PixelsNeeded):
            classify_slide(slide, predictor, None, [], no_progress)
        for box, downsample in slide.reader.wanted():
            tile = cv2.resize(
                pixels[box.slices], None, fx=1 / downsample, fy=1 / downsample, interpolation=cv2.INTER_AREA
            )
            slide.reader.put(box, downsample, tile)
            sent += tile.size
    assert 4 < classify_slide(slide, predictor, None, [], no_progress).summary.tissue_mm2 < 4.3
    assert sent < pixels.size / 4


@pytest.mark.parametrize(
    ("box", "downsample"), [(Box(1, 0, 512, 512), 1), (Box(0, 0, 512, 512), 3), (Box(0, 0, 9, 9), 1)]
)
def test_a_tile_that_was_not_asked_for_is_refused(tmp_path, drawing, box, downsample):
    with pytest.raises(InvalidInput):
        open_upload(tmp_path, (3000, 2000)).reader.put(box, downsample, drawing[:512, :512])


def test_older_uploads_make_room_and_too_large_ones_are_refused(tmp_path, drawing, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_BYTES", 1 << 20)
    tile = Box(0, 0, 512, 512)
    open_upload(tmp_path, (3000, 2000), "b" * 32).reader.put(tile, 1, drawing[tile.slices])
    with pytest.raises(PixelsNeeded):
        open_upload(tmp_path, (3000, 2000)).reader.require(0, [tile])
    assert not list(tmp_path.glob("*/*.rgb"))
    with pytest.raises(InvalidInput, match="Select a part"):
        open_upload(tmp_path, (3000, 2000)).reader.require(0, [tile.grown(1)])
