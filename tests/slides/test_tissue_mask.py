import numpy as np
import pytest

from histoscout.slides.slide import open_slide
from histoscout.slides.tissue_mask import STEP_PX, read_overview
from tests.helpers import write_tiff


@pytest.mark.parametrize("light", [(1, 1, 1), (0.75, 0.75, 0.75), (0.88, 0.92, 1)], ids=["white", "grey", "blue"])
@pytest.mark.parametrize("stain", [1, 0.35], ids=["usual", "pale"])
def test_fat_and_pale_tissue_stay_and_glass_goes(tmp_path, drawing, light, stain):
    pixels = 243 * (drawing / np.float32(243)) ** stain * np.float32(light)
    pixels += np.random.default_rng(0).normal(0, 2, (*pixels.shape[:2], 1))
    with open_slide(write_tiff(tmp_path / "a.tif", pixels.clip(0, 255).astype(np.uint8))) as slide:
        view = slide.view(1.0)
        tissue = read_overview(view, view.box.over(STEP_PX)).tissue
    muscle, fat, glass = tissue[65:75, 90:130], tissue[92:102, 60:130], tissue[:6]
    assert muscle.all() and fat.mean() > 0.98 and not glass.any()
