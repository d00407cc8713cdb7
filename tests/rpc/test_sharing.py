import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import psutil
import pytest
import shapely
import trustme

from histoscout import errors
from histoscout.rpc.client import Client
from histoscout.rpc.listening import Listening
from histoscout.rpc.token import read_token
from tests.helpers import running_server, workers


@pytest.fixture(scope="module")
def shared(drawn_slide, shared_home, tmp_path_factory):
    root, authority = tmp_path_factory.mktemp("shared"), trustme.CA()
    authority.cert_pem.write_to_path(root / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(root / "server.pem")
    for name in ("slides", "slides-private"):
        (root / name).mkdir()
        shutil.copy(drawn_slide, root / name / "a.svs")
    options = ["--tls-cert", root / "server.pem", "--tls-key", root / "server.pem", "--slides", root / "slides"]
    with (root / "log").open("w") as log, running_server(*options, log=log) as server:
        with Client(server.address, ca=root / "ca.pem") as client:
            yield SimpleNamespace(root=root, address=server.address, client=client)
        assert read_token() not in (root / "log").read_text()


@pytest.mark.parametrize("given", [(), ("tls_cert", "tls_key"), ("slide_folders",)])
def test_off_loopback_it_needs_tls_and_slide_folders(tmp_path, given):
    options = {"tls_cert": tmp_path, "tls_key": tmp_path, "slide_folders": (tmp_path,)}
    with pytest.raises(errors.InvalidInput, match="TLS and named slide folders"):
        Listening("0.0.0.0", **{name: options[name] for name in given})


def test_tls_needs_the_right_authority(shared, tmp_path):
    assert shared.client.classify_tissue(shared.root / "slides/a.svs").summary.tissue_mm2 > 1
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    with (
        Client(shared.address, ca=tmp_path / "other.pem") as client,
        pytest.raises(errors.ServerUnavailable, match="TLS"),
    ):
        client.version()
    with Client(shared.address.removeprefix("tls://")) as client, pytest.raises(errors.ServerUnavailable):
        client.version()


def test_nothing_outside_the_folders_is_read(shared, data):
    slides, private = shared.root / "slides", shared.root / "slides-private"
    (slides / "link.svs").symlink_to(private / "a.svs")
    (slides / "linked").symlink_to(private)
    for name, value in [("index", "../../slides-private/a.svs"), ("data", "Data0.dat")]:
        (slides / name).mkdir()
        (slides / f"{name}.mrxs").touch()
        (slides / name / "Slidedat.ini").write_text(f"[DATAFILE]\nFILE_0 = {value}\n")
    (slides / "data/Data0.dat").symlink_to(private / "a.svs")
    (slides / "a.vms").write_text(
        "[Virtual Microscope Specimen]\nNoJpegRows=1\nNoJpegColumns=1\nImageFile=../slides-private/a.svs\n"
    )
    series = shutil.copytree(data / "formats/dicom-jpeg", slides / "series")
    assert shared.client.describe_slide(series / "jpeg.dcm", mpp=1).width_px
    series.chmod(0o700)
    (series / "more.dcm").symlink_to(private / "a.svs")
    names = ["link.svs", "linked/a.svs", "../slides-private/a.svs", "../none", "index.mrxs", "data.mrxs", "a.vms"]
    for name in [*names, "series/jpeg.dcm"]:
        with pytest.raises(errors.SlideNotFound, match="folders that this server shares"):
            shared.client.describe_slide(slides / name)


def test_a_model_is_only_ever_one_of_the_store(shared, predictor):
    folder = shutil.copytree(predictor.model.folder, shared.root / "slides/model")
    for name in (str(folder), "../../model"):
        with pytest.raises(errors.ModelNotFound, match="This server has no model"):
            shared.client.classify_tissue(shared.root / "slides/a.svs", model=name)


def test_a_region_passes_a_whole_slide_and_sigterm_lets_that_finish(drawn_slide):
    started = Event()
    with running_server() as server, Client(server.address) as client, ThreadPoolExecutor(1) as pool:
        client.describe_slide(drawn_slide)
        whole = pool.submit(
            client.classify_tissue,
            drawn_slide,
            mpp=4,
            progress=lambda stage, _: stage == "Classifying" and started.set(),
        )
        assert started.wait(60)
        [scanning] = [it for it in workers(server) if any(f.path == str(drawn_slide) for f in it.open_files())]
        scanning.suspend()
        assert client.classify_tissue(drawn_slide, region=shapely.box(500, 500, 900, 900)).summary.tissue_mm2 > 0
        server.process.terminate()
        with pytest.raises(psutil.TimeoutExpired):
            server.process.wait(1)
        with pytest.raises(errors.ServerUnavailable):
            client.version()
        scanning.resume()
        assert whole.result().summary.tissue_mm2 > 10
        assert server.process.wait(30) == 0
