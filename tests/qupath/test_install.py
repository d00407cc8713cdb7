import json
import shutil

from histoscout.qupath.install import install
from histoscout.qupath.jars import JARS
from tests.helpers import assert_one_error, free_address, histoscout


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_by_default_each_version_of_qupath_gets_the_scripts(tmp_path, jar_folder):
    finished = histoscout("qupath", "install", "--jars", jar_folder, HOME=str(tmp_path), USERPROFILE=str(tmp_path))
    assert "Automate > User scripts" in finished.stdout
    for version in ("v0.5", "v0.6", "v0.7"):
        assert "Classify_tissue.groovy" in files(tmp_path / "QuPath" / version / "scripts/HistoScout")


def test_an_upgrade_needs_no_network_and_an_uninstall_leaves_the_users_files(tmp_path, jar_folder):
    install([tmp_path], jar_folder)
    fresh, record = files(tmp_path), tmp_path / "histoscout/install.json"
    for name in ("Old.groovy", "Mine.groovy"):
        (tmp_path / "scripts/HistoScout" / name).touch()
    record.write_text(
        json.dumps({"files": [*json.loads(record.read_text())["files"], "scripts/HistoScout/Old.groovy"]})
    )
    install([tmp_path], tmp_path / "no jars here")
    assert files(tmp_path) == fresh | {"scripts/HistoScout/Mine.groovy"}
    assert histoscout("qupath", "uninstall", "--user-dir", tmp_path).returncode == 0
    assert files(tmp_path) == {"scripts/HistoScout/Mine.groovy"}


def test_a_changed_jar_installs_nothing(tmp_path, jar_folder):
    jars = shutil.copytree(jar_folder, tmp_path / "jars")
    (jars / JARS[-1].name).write_bytes(b"other")
    assert_one_error(histoscout("qupath", "install", "--user-dir", tmp_path / "user", "--jars", jars), "SHA-256")
    assert not (tmp_path / "user").exists()


def test_downloads_go_through_the_proxy_and_say_what_to_do_if_that_fails(tmp_path):
    proxy = dict.fromkeys(["HTTPS_PROXY", "https_proxy"], f"http://{free_address()}") | {"no_proxy": "", "NO_PROXY": ""}
    assert_one_error(histoscout("qupath", "install", "--user-dir", tmp_path, **proxy), "ProxyError", "--jars")
