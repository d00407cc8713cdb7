import os
import shutil
from pathlib import Path

import hypothesis
import pytest

from histoscout.clusters.encoder import load_encoder
from histoscout.models.predictor import load_predictor
from histoscout.models.store import load_model
from histoscout.rpc.client import Client
from histoscout.slides.synthetic import draw_slide, write_svs
from tests.helpers import running_server

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def shared_home(tmp_path_factory):
    """No test touches the user's own folder."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("home")
        patch.setenv("HISTOSCOUT_HOME", str(folder))
        patch.delenv("HISTOSCOUT_TOKEN", raising=False)
        yield folder


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HISTOSCOUT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def cluster_home(shared_home, monkeypatch, tmp_path):
    """A home of its own, but with the encoder that was compiled once for all tests."""
    load_encoder()
    shutil.copytree(shared_home / "cache", tmp_path / "home" / "cache")
    monkeypatch.setenv("HISTOSCOUT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("HISTOSCOUT_TEST_DATA"):
        pytest.skip("HISTOSCOUT_TEST_DATA does not name a folder of real slides")
    return Path(os.environ["HISTOSCOUT_TEST_DATA"]).resolve(strict=True)


@pytest.fixture(scope="session")
def drawing():
    return draw_slide()


@pytest.fixture(scope="session")
def drawn_slide(drawing, tmp_path_factory):
    path = tmp_path_factory.mktemp("slides") / "drawn.svs"
    write_svs(path, drawing, mpp=1.0)
    return path


@pytest.fixture(scope="session")
def predictor():
    return load_predictor(load_model(), "cpu")


@pytest.fixture(scope="session")
def server(shared_home):
    with running_server() as running:
        yield running


@pytest.fixture
def client(server):
    with Client(server.address) as connected:
        yield connected
