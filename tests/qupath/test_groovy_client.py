"""The real client, under the versions of Groovy that QuPath ships, against a real server."""

import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import psutil
import pytest
import shapely
from PIL import Image

from histoscout import __version__
from histoscout.labels.store import load_labels
from histoscout.qupath.jars import Jar
from histoscout.results import Output
from histoscout.tissue import classify_tissue
from tests.helpers import free_address, shapes, wait_until, write_tiff

pytestmark = [
    pytest.mark.groovy,
    pytest.mark.skipif(not (shutil.which("java") or os.environ.get("CI")), reason="Java is not installed"),
]

GROOVY = {
    "4": Jar("org.apache.groovy:groovy:4.0.26", "ae3196ed31fa11e8506f9c40a6b34fdaff06a8eeda78a8a6ebaeb1a2a0ad35dc"),
    "5": Jar("org.apache.groovy:groovy:5.0.4", "35d6e6a658ebf549c736c06fbaf370521a3a72e3a044f6a868b33a0844d40d6c"),
}
# Like QuPath, the host has libraries of its own. gRPC cannot run on these.
CLASHING = [
    Jar("com.google.protobuf:protobuf-java:2.5.0", "e0c1c64575c005601725e7c6a02cebf9e1285e888f756b2a1d73ffa8d725cc74"),
    Jar("com.google.guava:guava:14.0.1", "d69df3331840605ef0e5fe4add60f2d28e870e3820937ea29f713d2035d9ab97"),
]


@pytest.fixture(scope="module", params=GROOVY)
def ran(request, download, user_dir, server, drawing, drawn_slide, tmp_path_factory):
    folder = tmp_path_factory.mktemp("groovy")
    Image.fromarray(drawing).save(folder / "drawn.png", compress_level=1)
    inputs = {
        "server": server.address,
        "free": free_address(),
        "slide": str(drawn_slide),
        "png": str(folder / "drawn.png"),
        "other": str(write_tiff(folder / "other.tif", drawing[::-1])),
        "label_set": f"groovy {request.param}",
    }
    (folder / "in.json").write_text(json.dumps(inputs))
    class_path = os.pathsep.join(str(download(jar)) for jar in [GROOVY[request.param], *CLASHING])
    arguments = user_dir / "histoscout/Loader.groovy", folder / "in.json", folder / "out.json"
    script = Path(__file__).with_name("client_checks.groovy")
    command = ["java", "-Djava.awt.headless=true", "-cp", class_path, "groovy.ui.GroovyMain", script, *arguments]
    subprocess.run(command, check=True, timeout=300)
    outputs = json.loads((folder / "out.json").read_bytes())
    assert outputs["groovy"].startswith(request.param)
    return inputs | outputs


def test_by_path_the_result_is_the_command_lines(ran, drawn_slide):
    assert ran["path"]["value"].encode() == classify_tissue(drawn_slide).files[Output.POLYGONS]
    assert ran["path"]["stages"] == ["Waiting", "Finding tissue", "Classifying", "Drawing"]


def test_uploaded_pixels_give_the_same_classes_in_the_same_places(ran, drawing, tmp_path):
    expected = shapes(classify_tissue(write_tiff(tmp_path / "a.tif", drawing)).files[Output.POLYGONS])
    got = shapes(ran["upload"]["value"])
    same = sum(shapely.intersection(a, b).area for name, a, _ in expected for other, b, _ in got if name == other)
    assert same / sum(shape.area for _, shape, _ in expected) > 0.99


def test_a_path_is_not_trusted_if_the_server_has_another_file_there(ran):
    assert "upload" in ran["another file at that path"]["value"]


def test_one_client_keeps_its_pictures_apart(ran):
    assert ran["pictures in turn"]["value"] == ["drawn.svs", "drawn.svs", "drawn", "drawn.svs"]


def test_only_tissue_models_are_offered_for_tissue(ran):
    assert ran["tissue models"]["value"] == ["tissue-v1"]


def test_a_result_over_four_mebibytes_arrives_whole(ran, drawn_slide):
    tiles = classify_tissue(drawn_slide, mpp=7.5, outputs=[Output.TILES]).files[Output.TILES]
    assert ran["large"]["value"] == {"bytes": len(tiles), "sha256": hashlib.sha256(tiles).hexdigest()}
    assert len(tiles) > 4 << 20


def test_corrections_on_an_upload_are_stored_with_their_pixels(ran, drawing):
    assert ran["corrections"]["value"]["added"] == 1
    [(slide, [stored])] = load_labels([ran["label_set"]]).items()
    assert (stored.reviewer, stored.label.class_name) == ("Zoë", "Lymphocytes")
    view = slide.open().view(1.0)
    assert abs(view.read(view.square_at(1000, 800, 256)).astype(int) - drawing[672:928, 872:1128]).mean() < 6


def test_each_failure_has_its_own_message(ran):
    expected = {
        "cancel": ("CANCELLED", "Cancelled"),
        "interrupt": ("CANCELLED", "Cancelled"),
        "wrong token": ("WRONG_TOKEN", "refused the token"),
        "down": ("SERVER_UNAVAILABLE", ran["free"]),
        "mismatch": ("VERSION_MISMATCH", "99.0.0"),
    }
    for name, (reason, words) in expected.items():
        assert ran[name]["reason"] == reason and words in ran[name]["message"]


def test_a_missing_server_is_started_and_ends_with_its_client(ran):
    version, [pid] = ran["start"]["value"]
    assert (version, ran["start"]["stages"]) == (__version__, ["Starting the server"])
    wait_until(lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)
