"""A compiled trunk on the CPU."""

import queue

import numpy as np
import openvino

from histoscout.arrays import Floats, Pixels
from histoscout.parallel import thread_count


class OpenVinoTrunk:
    device = "cpu"

    def __init__(self, graph: bytes, weights: bytes, precision: str) -> None:
        self.precision = precision
        core = openvino.Core()
        tensor = openvino.Tensor(np.frombuffer(weights, np.uint8).copy())
        settings = {
            # One core per call: callers' threads then keep every core busy, reading or inferring.
            "NUM_STREAMS": thread_count(),
            "INFERENCE_NUM_THREADS": thread_count(),
            "ENABLE_HYPER_THREADING": True,
            "ENABLE_CPU_PINNING": False,
            # By default OpenVINO would round to 16 bits on some CPUs, and results would depend on the CPU.
            "INFERENCE_PRECISION_HINT": "f32",
        }
        compiled = core.compile_model(core.read_model(graph, tensor), "CPU", settings)
        self._idle: queue.LifoQueue[openvino.InferRequest] = queue.LifoQueue()
        for _ in range(thread_count()):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, images: Pixels) -> Floats:
        request = self._idle.get()
        try:
            return np.asarray(request.infer([images], share_inputs=True)[0])
        finally:
            self._idle.put(request)
