"""A compiled trunk on the CPU."""

import queue

import numpy as np
import openvino
from openvino import opset13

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
        compiled = core.compile_model(_norms_as_convolutions(core.read_model(graph, tensor)), "CPU", settings)
        self._idle: queue.LifoQueue[openvino.InferRequest] = queue.LifoQueue()
        for _ in range(thread_count()):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, images: Pixels) -> Floats:
        request = self._idle.get()
        try:
            return np.asarray(request.infer([images], share_inputs=True)[0])
        finally:
            self._idle.put(request)


def _norms_as_convolutions(graph: openvino.Model) -> openvino.Model:
    """DenseNet scales each channel after every join. OpenVINO does that in floats, unless it is a convolution."""
    for node in graph.get_ordered_ops():
        if node.get_type_name() != "Multiply":
            continue
        joined, scales = (source.get_node() for source in node.input_values())
        if (joined.get_type_name(), scales.get_type_name()) == ("Concat", "Constant"):
            weights = scales.get_data().reshape(-1, 1, 1, 1, 1)
            signs = opset13.convert(opset13.constant(np.sign(weights).astype(np.int8)), "f32")
            kernel = opset13.multiply(signs, opset13.constant(np.abs(weights)))
            node.output(0).replace(opset13.group_convolution(joined, kernel, [1, 1], [0, 0], [0, 0], [1, 1]).output(0))
    return graph
