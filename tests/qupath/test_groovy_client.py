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
import trustme
from PIL import Image

from histoscout import __version__
from histoscout.labels.store import load_labels
from histoscout.qupath.jars import Jar
from histoscout.results import Output
from histoscout.tissue import classify_tissue
from tests.helpers import COMMAND, free_address, shapes, wait_until, write_tiff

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
# These are only parsed.
PLAIN = ["localhost:1", "LOCALHOST:1", "127.0.0.1:1", "127.0.0.2:1", "[::1]:1"]
ENCRYPTED = ["tls://localhost:1", "tls://[::1]:1", "lab.invalid:1", "127.0.0.1.invalid:1", "192.0.2.1:1", "[1::1]:1"]


@pytest.fixture(scope="module")
def tls(shared_home, drawn_slide, tmp_path_factory):
    """A server with a certificate for 127.0.0.1 alone, which may open only the drawn slide's folder."""
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    pems = {"ca": authority.cert_pem, "other_ca": trustme.CA().cert_pem}
    for name, pem in (pems | {"cert": issued.cert_chain_pems[0], "key": issued.private_key_pem}).items():
        pem.write_to_path(folder / name)
    options = "--tls-cert", folder / "cert", "--tls-key", folder / "key", "--slides", drawn_slide.parent
    with subprocess.Popen([*COMMAND, "serve", "--port", "0", *options], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield {"tls": process.stdout.readline().split()[-1]} | {name: str(folder / name) for name in pems}
        finally:
            process.terminate()


@pytest.fixture(scope="module", params=GROOVY)
def ran(request, download, user_dir, server, tls, drawing, drawn_slide, tmp_path_factory):
    folder = tmp_path_factory.mktemp("groovy")
    Image.fromarray(drawing).save(folder / "drawn.png", compress_level=1)
    inputs = tls | {
        "server": server.address,
        "free": free_address(),
        "slide": str(drawn_slide),
        "png": str(folder / "drawn.png"),
        "other": str(write_tiff(folder / "other.tif", drawing[::-1])),
        "outside": str(shutil.copy(drawn_slide, folder)),
        "addresses": PLAIN + ENCRYPTED,
        "label_set": f"groovy {request.param}",
    }
    (folder / "in.json").write_text(json.dumps(inputs))
    class_path = os.pathsep.join(str(download(jar)) for jar in [GROOVY[request.param], *CLASHING])
    arguments = user_dir / "histoscout/Loader.groovy", folder / "in.json", folder / "out.json"
    script = Path(__file__).with_name("client_checks.groovy")
    command = ["java", "-Djava.awt.headless=true", "-cp", class_path, "groovy.ui.GroovyMain", script, *arguments]
    subprocess.run(command, env=os.environ | {"HISTOSCOUT_CA": tls["ca"]}, check=True, timeout=300)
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


def test_only_a_plain_loopback_address_goes_without_tls(ran):
    assert ran["encrypted"] == ENCRYPTED


def test_over_tls_the_result_is_the_same(ran):
    source, polygons = ran["tls"]["value"]
    assert "path" in source and polygons == ran["path"]["value"]
    assert ran["authority from the environment"]["value"] == __version__


def test_a_file_outside_the_servers_folders_is_uploaded(ran):
    source, files = ran["outside the folders"]["value"]
    assert "upload" in source and "tissue.geojson" in files


def test_each_failure_has_its_own_message(ran):
    expected = {
        "cancel": ("CANCELLED", "Cancelled"),
        "interrupt": ("CANCELLED", "Cancelled"),
        "wrong token": ("WRONG_TOKEN", "refused the token"),
        "down": ("SERVER_UNAVAILABLE", ran["free"]),
        "wrong authority": ("TLS_FAILED", ran["other_ca"]),
        "wrong name": ("TLS_FAILED", "for the name localhost"),
        "tls to a plain server": ("TLS_FAILED", "must use TLS"),
        "tls down": ("SERVER_UNAVAILABLE", f"tls://{ran['free']}"),
        "no certificate": ("TLS_FAILED", "Cannot read a certificate"),
        "mismatch": ("VERSION_MISMATCH", "99.0.0"),
    }
    for name, (reason, words) in expected.items():
        assert ran[name].get("reason") == reason and words in ran[name]["message"], (name, ran[name])


def test_a_missing_server_is_started_and_ends_with_its_client(ran):
    version, [pid] = ran["start"]["value"]
    assert (version, ran["start"]["stages"]) == (__version__, ["Starting the server"])
    wait_until(lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)
