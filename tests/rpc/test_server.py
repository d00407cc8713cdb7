import io
import os
import stat

import grpc
import numpy as np
import psutil
import pytest
from grpc import StatusCode
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase
from PIL import Image

from histoscout import __version__, errors
from histoscout.analysis.spots import classify_patches
from histoscout.results import Output
from histoscout.rpc.client import Client
from histoscout.rpc.server import SERVICE_NAME
from histoscout.rpc.token import ensure_token, read_token, token_path
from histoscout.slides.slide import open_slide
from histoscout.tissue import classify_tissue
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import HistoScoutServiceStub
from tests.helpers import assert_one_error, histoscout, running_server, wait_until, workers, write_tiff


@pytest.fixture
def channel(server):
    with grpc.insecure_channel(server.address) as opened:
        yield opened


@pytest.fixture
def call(channel):
    stub = HistoScoutServiceStub(channel)
    return lambda method, request: getattr(stub, method)(
        request, metadata=[("authorization", f"Bearer {read_token()}")]
    )


def test_the_server_gives_the_local_result_after_reporting_progress(client, drawn_slide):
    stages = {}
    remote = client.classify_tissue(drawn_slide, outputs=list(Output), progress=stages.__setitem__)
    assert remote == classify_tissue(drawn_slide, outputs=list(Output))
    assert stages == {"Waiting": 0, "Finding tissue": 1, "Classifying": 1, "Drawing": 1}


def test_a_result_comes_in_bounded_chunks(call, drawn_slide):
    slide = pb.SlideSource(path=str(drawn_slide), pixel_size=pb.PixelSize(width_um=4))
    steps = call("ClassifyTissue", pb.ClassifyTissueRequest(slide=slide, outputs=[pb.OUTPUT_TILES]))
    chunks = [step.chunk for step in steps if step.HasField("chunk")]
    assert max(len(chunk.data) for chunk in chunks) == 1 << 20
    assert len(chunks) > 2 and chunks[-1].name == "tissue.json"


def test_describing_and_listing(client, drawn_slide, predictor):
    with open_slide(drawn_slide, (0.5, 0.6)) as slide:
        assert client.describe_slide(drawn_slide, (0.5, 0.6)) == slide.info
    assert predictor.model.card in client.list_models()
    assert client.version() == __version__


def test_patches_as_raw_pixels_and_as_files(client, call, drawing, predictor):
    patches = [drawing[700:900, 900:1100], drawing[:75, :130]]
    expected = np.array(list(classify_patches(predictor, patches, 0.5)))
    answers = client.classify_patches(patches, mpp=0.5)
    assert np.array([[a[name] for name in predictor.model.card.classes] for a in answers]) == pytest.approx(
        expected, abs=0.02
    )
    Image.fromarray(patches[1]).save(png := io.BytesIO(), "PNG")
    reply = call("ClassifyPatches", pb.ClassifyPatchesRequest(patches=[pb.Image(encoded=png.getvalue())]))
    assert reply.predictions[0].label == "Glass"


@pytest.mark.parametrize(
    ("changes", "code", "reason"),
    [
        ({"slide": {"path": "relative.svs"}}, StatusCode.INVALID_ARGUMENT, "INVALID_INPUT"),
        ({"slide": {"path": __file__ + ".svs"}}, StatusCode.NOT_FOUND, "SLIDE_NOT_FOUND"),
        ({"slide": {"path": __file__}}, StatusCode.INVALID_ARGUMENT, "SLIDE_UNREADABLE"),
        ({"model": "nothing"}, StatusCode.NOT_FOUND, "MODEL_NOT_FOUND"),
        ({"region_geojson": "{"}, StatusCode.INVALID_ARGUMENT, "INVALID_INPUT"),
        ({"outputs": [99]}, StatusCode.INVALID_ARGUMENT, "INVALID_INPUT"),
        ({}, StatusCode.FAILED_PRECONDITION, "NO_PIXEL_SIZE"),
    ],
)
def test_errors_carry_a_status_and_a_reason(call, tmp_path, drawing, changes, code, reason):
    path = write_tiff(tmp_path / "a.tif", drawing[:300, :300], mpp=None)
    with pytest.raises(grpc.RpcError) as raised:
        list(call("ClassifyTissue", pb.ClassifyTissueRequest(**{"slide": {"path": str(path)}} | changes)))
    assert raised.value.code() == code
    assert dict(raised.value.trailing_metadata())["histoscout-reason"] == reason


@pytest.mark.parametrize(
    "image",
    [
        {"width_px": 50, "height_px": 50, "rgb": b"short"},
        {"encoded": b"x"},
        {"width_px": 1, "height_px": 1, "rgb": b"rgb"},
    ],
)
def test_bad_patches_are_refused(call, image):
    with pytest.raises(grpc.RpcError) as raised:
        call("ClassifyPatches", pb.ClassifyPatchesRequest(patches=[image]))
    assert raised.value.code() == StatusCode.INVALID_ARGUMENT


def test_every_method_needs_the_token(channel, server):
    for method in pb.DESCRIPTOR.services_by_name["HistoScoutService"].methods:
        with pytest.raises(grpc.RpcError) as raised:
            list(channel.unary_stream(f"/{SERVICE_NAME}/{method.name}")(b""))
        assert raised.value.code() == StatusCode.UNAUTHENTICATED
    with Client(server.address, token="wrong") as client, pytest.raises(errors.WrongToken):
        client.list_models()


@pytest.mark.skipif(os.name != "posix", reason="Windows guards the folder, not the file")
def test_the_token_is_private_and_replaced_if_it_was_not(own_home):
    first = ensure_token()
    assert ensure_token() == first
    token_path().chmod(0o644)
    assert ensure_token() != first
    assert stat.S_IMODE(token_path().stat().st_mode) == 0o600


def test_the_server_listens_on_loopback_alone_and_shares_its_port_with_none(server):
    listening = {c.laddr.ip for c in server.process.net_connections() if c.status == psutil.CONN_LISTEN}
    assert listening in ({"127.0.0.1"}, {"::ffff:127.0.0.1"})
    assert_one_error(histoscout("serve", "--port", server.address.split(":")[1]), "--port")


def test_health_and_reflection(channel):
    reply = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=SERVICE_NAME))
    assert reply.status == reply.SERVING
    assert SERVICE_NAME in ProtoReflectionDescriptorDatabase(channel).get_services()


def test_cancelling_stops_the_work_and_keeps_the_worker(client, server, drawn_slide):
    def give_up(stage, done):
        if stage == "Classifying":
            raise KeyboardInterrupt

    client.classify_tissue(drawn_slide)
    before = workers(server)
    with pytest.raises(KeyboardInterrupt):
        client.classify_tissue(drawn_slide, mpp=10, progress=give_up)  # 400 mm², which takes many seconds
    spent = sum(worker.cpu_times().user for worker in before)
    assert client.classify_tissue(drawn_slide).summary.tissue_mm2 > 0
    assert workers(server) == before
    assert sum(worker.cpu_times().user for worker in before) - spent < 10


def test_a_crash_fails_one_request(client, server, drawn_slide):
    def crash(stage, done):
        if stage == "Classifying":
            for worker in workers(server):
                worker.kill()

    with pytest.raises(errors.WorkerCrashed):
        client.classify_tissue(drawn_slide, mpp=10, progress=crash)
    assert client.classify_tissue(drawn_slide).summary.tissue_mm2 > 0


def test_workers_do_not_outlive_a_killed_server():
    with running_server() as server:
        wait_until(lambda: workers(server))
        worker = workers(server)[0]
        server.process.kill()
    wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
