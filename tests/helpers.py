import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace

import grpc
import numpy as np
import psutil
import shapely
import tifffile

from histoscout.analysis.class_map import NOTHING
from histoscout.analysis.map_slide import map_slide
from histoscout.labels.label import Label
from histoscout.labels.pixels import store_pixels
from histoscout.labels.store import Sender, save_labels
from histoscout.learning.augment import to_density, to_pixels
from histoscout.models.predictor import load_predictor
from histoscout.models.store import load_model
from histoscout.progress import no_progress
from histoscout.rpc.token import read_token
from histoscout.slides.geometry import Box
from histoscout.slides.slide import open_slide
from histoscout.slides.synthetic import write_svs
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import HistoScoutServiceStub

COMMAND = [sys.executable, "-m", "histoscout"]


def histoscout(*arguments, cwd=None, **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        timeout=300,
    )


def assert_one_error(finished, *words):
    assert finished.returncode != 0
    assert len(finished.stderr.splitlines()) == 1, finished.stderr
    assert all(word in finished.stderr for word in words), finished.stderr


@contextmanager
def running_server(*options, log=None):
    command = [*COMMAND, "serve", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            yield SimpleNamespace(address=address, process=psutil.Process(process.pid))
        finally:
            process.terminate()


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


def workers(server):
    return [child for child in server.process.children() if "spawn_main" in " ".join(child.cmdline())]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


def write_tiff(path, pixels, mpp=1.0, **options):
    """A lossless TIFF. `mpp` is one size, a pair, or None."""
    if mpp is not None:
        options |= {"resolution": tuple(1e4 / np.broadcast_to(mpp, 2)), "resolutionunit": "CENTIMETER"}
    tifffile.imwrite(path, pixels, **{"tile": (256, 256), "metadata": None} | options)
    return path


def write_leica(path, pixels, corner):
    """A Leica slide at 1 µm/px whose scanned area starts at `corner`, so that OpenSlide gives it bounds."""
    height, width = pixels.shape[:2]
    description = f"""<?xml version="1.0"?><scn xmlns="http://www.leica-microsystems.com/scn/2010/10/01">
        <collection sizeX="{(width + 2000) * 1000}" sizeY="{(height + 2000) * 1000}"><image>
        <pixels><dimension sizeX="{width}" sizeY="{height}" r="0" ifd="0"/></pixels>
        <view sizeX="{width * 1000}" sizeY="{height * 1000}" offsetX="{corner[0] * 1000}" offsetY="{corner[1] * 1000}"/>
        <scanSettings><objectiveSettings><objective>10</objective></objectiveSettings>
        <illuminationSettings><illuminationSource>brightfield</illuminationSource></illuminationSettings></scanSettings>
        </image></collection></scn>"""
    return write_tiff(path, pixels, description=description)


def shapes(text):
    """(class, geometry, properties) for each feature of a FeatureCollection."""
    return [
        (f["properties"]["classification"]["name"], shapely.geometry.shape(f["geometry"]), f["properties"])
        for f in json.loads(text)["features"]
    ]


def class_at(text, x, y):
    return next((name for name, shape, _ in shapes(text) if shape.intersects(shapely.Point(x, y))), None)


def agreement(first, second):
    tissue = (first != NOTHING) | (second != NOTHING)
    return np.mean((first == second)[tissue])


def crop(slide, path, x, y, side, stains=None):
    """A square of a real slide at 1 µm/px, in its own pixels. `stains` mixes its optical densities anew."""
    with open_slide(slide) as opened:
        pixels = opened.view(1.0, 0.1).read(Box(x, y, side, side))
    if stains is not None:
        pixels = to_pixels(np.maximum(to_density(pixels) @ np.float32(stains), 0))
    return write_tiff(path, pixels)


def class_map(slide, model=None):
    with open_slide(slide) as opened:
        return map_slide(opened, load_predictor(load_model(model), "cpu"))


def store_points(slide, points, label_set="default"):
    """`points` are (x, y, class)."""
    labels = [Label(shapely.Point(x, y), name, name) for x, y, name in points]
    with open_slide(slide) as opened:
        save_labels(Sender(label_set, "tester", "test"), store_pixels(opened, labels, no_progress), labels, False)


TRICHROME = [[0.0, 0.3, 0.5], [1.0, 0.3, 0.1], [0.0, 0.3, 0.3]]
"""Turns eosin teal and haematoxylin brown."""


@contextmanager
def api(server):
    with grpc.insecure_channel(server.address, [("grpc.enable_http_proxy", 0)]) as channel:

        def call(method, **request):
            message, metadata = (
                getattr(pb, f"{method}Request")(**request),
                [("authorization", f"Bearer {read_token()}")],
            )
            return getattr(HistoScoutServiceStub(channel), method)(message, metadata=metadata)

        yield call


def last(steps):
    return list(steps)[-1]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def summary(folder):
    return json.loads((folder / "tissue.json").read_bytes())


def write_cohort(folder, pixels, count, broken=(), side=640):
    """Different squares of a picture, as slides in two subfolders that use the same names."""
    rng = np.random.default_rng(0)
    for n in range(count):
        path = folder / "ab"[n % 2] / f"slide {n // 2}.svs"
        path.parent.mkdir(parents=True, exist_ok=True)
        y, x = rng.integers(np.array(pixels.shape[:2]) - side)
        write_svs(path, pixels[y : y + side, x : x + side], 1.0)
        if n in broken:
            path.write_bytes([b"", b"text", path.read_bytes()[:20_000]][n % 3])
    return folder


def spoil_tiles(path, level, indices, filler=b"\xff\xd9"):
    """Overwrite the second half of some tiles of a TIFF."""
    with tifffile.TiffFile(path) as tiff:
        places = [(tiff.pages[level].dataoffsets[n], tiff.pages[level].databytecounts[n] // 2) for n in indices]
    with path.open("r+b") as file:
        for offset, half in places:
            file.seek(offset + half)
            file.write((filler * half)[:half])
    return path


def tree_megabytes(process):
    return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]) / 1e6
