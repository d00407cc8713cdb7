import shutil

import numpy as np
import pytest

from histoscout.classes import LABEL_CLASSES
from histoscout.learning.dataset import Sources
from histoscout.learning.evaluate import evaluate
from histoscout.learning.examples import Example, Sample
from histoscout.learning.folders import folder_examples
from histoscout.learning.mosaics import Mosaics
from histoscout.learning.train_tissue import train_tissue
from histoscout.models.predictor import load_predictor
from histoscout.models.store import list_models, load_model
from training.evaluate_tissue import KATHER_TEST_SLIDES


@pytest.fixture(scope="module")
def few_tiles(data, tmp_path_factory):
    root = tmp_path_factory.mktemp("tiles")
    for name in ("01_TUMOR", "02_STROMA", "07_ADIPOSE"):
        (root / name).mkdir()
        files = [f for f in sorted((data / "kather2016" / name).iterdir()) if f.name.split("HE-")[1][:2] not in "02 07"]
        for file in files[::8]:
            shutil.copy(file, root / name)
    return root


def test_the_card_states_the_accuracy_that_the_bundled_model_has(data, predictor):
    tiles = [tile for tile in folder_examples(data / "kather2016")[0] if tile.case in KATHER_TEST_SLIDES]
    accuracy = evaluate(predictor, tiles).accuracy
    stated = {metric.name: metric.value for metric in predictor.model.card.metrics}
    assert accuracy >= 0.85 and accuracy == pytest.approx(stated["Kather accuracy"], abs=0.01)


def test_mosaic_targets_lie_where_their_pixels_do():
    def tile(grey, name):
        sample = Sample(np.full((75, 75, 3), grey, np.uint8), np.full((75, 75), LABEL_CLASSES.index(name), np.uint8))
        return Example(name, "a", "tile", lambda: sample)

    mosaics, mixed = Mosaics([tile(40, "Stroma"), tile(243, "Glass")], cell_px=32, seed=0, artifacts=False), 0
    for image, shares in (mosaics[n] for n in range(12)):
        if (glass := shares[..., LABEL_CLASSES.index("Glass")]).std() > 0.2:
            mixed += 1
            assert np.corrcoef(image.reshape(8, 32, 8, 32, 3).mean((1, 3, 4)).ravel(), glass.ravel())[0, 1] > 0.9
    assert mixed
    assert np.array_equal(mosaics[3][0], mosaics[3][0])


def test_full_training_learns_and_survives_an_interruption(few_tiles, own_home):
    def interrupt(stage, done):
        if stage == "Training" and done > 0.9:
            raise KeyboardInterrupt

    sources, stages = Sources(folders=[few_tiles]), []
    with pytest.raises(KeyboardInterrupt):
        train_tissue("whole", sources, recipe="full", steps=40, progress=interrupt)
    assert all(model.is_bundled for model in list_models())
    report = train_tissue("whole", sources, recipe="full", steps=40, progress=lambda stage, _: stages.append(stage))

    assert stages.count("Training") == 4
    assert report.comparison.method == "on labels held out by case"
    learned = evaluate(load_predictor(load_model("whole")), folder_examples(few_tiles)[0])
    assert learned.accuracy > 0.55  # the commonest class has under 0.4
    assert "No label says Lymphocytes" in " ".join(report.notes)
    assert load_model("whole").card.cpu_precision == "int8" and not list((own_home / "checkpoints").iterdir())


def test_the_papers_recipe_makes_a_patch_model(few_tiles, own_home):
    report = train_tissue("paper", Sources(folders=[few_tiles]), recipe="paper", steps=1)
    card = load_model("paper").card
    assert (card.scan.patch_px, card.trunk.stages, card.lineage.recipe) == (256, (2, 2, 2, 2), "paper")
    assert report.comparison.after.total == report.comparison.before.total > 0
