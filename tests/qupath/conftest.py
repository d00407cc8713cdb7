import pytest

from histoscout.qupath.install import install
from histoscout.qupath.jars import JARS, get_jar


@pytest.fixture(scope="session")
def download(pytestconfig):
    """Jars are kept between runs, in pytest's cache."""
    folder = pytestconfig.cache.mkdir("jars")

    def fetch(jar):
        (folder / jar.name).write_bytes(get_jar(jar, [folder]))
        return folder / jar.name

    return fetch


@pytest.fixture(scope="session")
def jar_folder(download):
    [folder] = {download(jar).parent for jar in JARS}
    return folder


@pytest.fixture(scope="session")
def user_dir(tmp_path_factory, jar_folder, shared_home):
    folder = tmp_path_factory.mktemp("qupath") / "it's $mine #1"
    install([folder], jar_folder)
    return folder
