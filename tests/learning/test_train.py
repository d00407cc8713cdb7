import numpy as np
import pytest

from histoscout.classes import LABEL_CLASSES
from histoscout.learning.evaluate import evaluate_tiles
from histoscout.learning.mosaics import Mosaics
from histoscout.learning.tiles import Tile
from histoscout.learning.train import Recipe, train_dense
from histoscout.models.export import export_files, export_head
from histoscout.models.predictor import load_predictor
from histoscout.models.store import save_model
from training.train_tissue import CARD, TEST_SLIDES, read_kather


@pytest.fixture(scope="module")
def kather(data):
    return read_kather(data / "kather2016")


def test_the_card_states_the_accuracy_that_the_bundled_model_has(kather, predictor):
    accuracy = evaluate_tiles(predictor, [tile for tile in kather if tile.case in TEST_SLIDES]).accuracy
    stated = {metric.name: metric.value for metric in predictor.model.card.metrics}
    assert accuracy >= 0.85 and accuracy == pytest.approx(stated["accuracy"], abs=0.01)


def test_mosaic_targets_lie_where_their_pixels_do():
    tiles = [Tile(np.full((75, 75, 3), grey, np.uint8), name, "a") for grey, name in [(40, "Stroma"), (243, "Glass")]]
    mosaics, mixed = Mosaics(tiles, ["Stroma", "Glass"], cell_px=32, seed=0), 0
    for image, shares in (mosaics[n] for n in range(12)):
        if shares[..., 1].std() > 0.2:
            mixed += 1
            assert (
                np.corrcoef(image.reshape(8, 32, 8, 32, 3).mean((1, 3, 4)).ravel(), shares[..., 1].ravel())[0, 1] > 0.95
            )
    assert mixed
    assert np.array_equal(mosaics[3][0], mosaics[3][0])


def test_training_learns_and_survives_an_interruption(kather, tmp_path):
    def interrupt(stage, done):
        if done > 0.9:
            raise KeyboardInterrupt

    tiles = [tile for tile in kather if tile.case not in TEST_SLIDES]
    recipe, reported = Recipe(steps=120, batch=3), []
    with pytest.raises(KeyboardInterrupt):
        train_dense(CARD, tiles, recipe, tmp_path / "checkpoint.pt", interrupt)
    trunk, head = train_dense(CARD, tiles, recipe, tmp_path / "checkpoint.pt", lambda _, done: reported.append(done))
    assert len(reported) == 20

    mosaics = Mosaics(tiles, LABEL_CLASSES, 32, seed=1)
    model = save_model(CARD, export_files(trunk, export_head(head), [mosaics[n][0] for n in range(8)]), tmp_path)
    assert evaluate_tiles(load_predictor(model), tiles[::20]).accuracy > 0.45  # the commonest class has 0.24
