"""Nothing leaves the machine. Each test runs real commands in a Python that records and blocks its network calls."""

import os
import subprocess
import sys

import pytest
import torch
from torchvision.models import resnet18

from histoscout.rpc.client import Client

GUARD = """
import os, sys

def guard(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto", "urllib.Request"):
        with open(os.environ["NETWORK_LOG"], "a") as log:
            print(event, arguments[:2], file=log)
        raise PermissionError("no network in this test")

sys.addaudithook(guard)
"""


@pytest.fixture
def network_calls(tmp_path):
    """Run Python as on the machine of a user who has never opted out of anything."""
    (tmp_path / "sitecustomize.py").write_text(GUARD)
    log = tmp_path / "network.log"
    log.touch()
    kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    homes = dict.fromkeys(["HOME", "USERPROFILE", "LOCALAPPDATA", "HISTOSCOUT_HOME", "PYTHONPATH"], str(tmp_path))

    def run(*arguments):
        environment = kept | homes | {"NETWORK_LOG": str(log)}
        subprocess.run([sys.executable, *arguments], env=environment, cwd=tmp_path, check=True, timeout=300)
        return log.read_text()

    return run


def test_the_guard_sees_what_openvino_would_send_without_us(network_calls):
    assert network_calls("-c", "import openvino, time; time.sleep(1)")


def test_classifying_through_a_server_sends_nothing(network_calls):
    assert network_calls("-m", "histoscout", "demo") == ""


def test_compiling_a_model_sends_nothing(network_calls, tmp_path):
    torch.save(resnet18(num_classes=6).state_dict(), tmp_path / "a.pt")
    assert network_calls("-m", "histoscout", "models", "import", "a.pt") == ""


def test_nncf_and_hugging_face_are_switched_off(network_calls):
    program = """
import histoscout, huggingface_hub.constants, nncf.telemetry, time
assert huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY
nncf.telemetry.telemetry.send_event("test", "test", "test")
time.sleep(1)
"""
    assert network_calls("-c", program) == ""


def test_a_web_proxy_is_not_used(server, monkeypatch):
    for name in ("grpc_proxy", "https_proxy", "http_proxy"):
        monkeypatch.setenv(name, "http://127.0.0.1:9")
    for name in ("no_grpc_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    with Client(server.address) as client:
        assert client.version()
