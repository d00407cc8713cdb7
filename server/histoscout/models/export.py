"""Turn trained networks into the files of a model, with the trunk compiled for the CPU."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path

import openvino
import safetensors.torch
import torch
from torch import nn
from torch.export import Dim

from histoscout.arrays import Pixels
from histoscout.models.head import Head
from histoscout.models.networks import Trunk
from histoscout.models.rounding import round_weights
from histoscout.models.store import HEAD_WEIGHTS, TRUNK_GRAPH, TRUNK_GRAPH_WEIGHTS, TRUNK_WEIGHTS


def export_head(head: nn.Module) -> Head:
    linear = [layer for layer in head.modules() if isinstance(layer, nn.Linear)]
    return Head(tuple((layer.weight.numpy(force=True), layer.bias.numpy(force=True)) for layer in linear))


def export_files(trunk: Trunk, head: Head, calibration: Sequence[Pixels] | None) -> dict[str, bytes]:
    """With calibration images the compiled trunk is int8; without them it is fp32."""
    weights = safetensors.torch.save({name: tensor.contiguous() for name, tensor in trunk.state_dict().items()})
    return {TRUNK_WEIGHTS: weights, HEAD_WEIGHTS: head.to_bytes(), **compile_trunk(trunk, calibration)}


def compile_trunk(trunk: nn.Module, calibration: Sequence[Pixels] | None) -> dict[str, bytes]:
    example = torch.zeros(2, 256, 320, 3, dtype=torch.uint8)
    source = trunk.eval() if calibration is None else round_weights(trunk, calibration)
    program = torch.export.export(source, (example,), dynamic_shapes=[dict.fromkeys(range(3), Dim.AUTO)])
    graph = openvino.convert_model(program, input=(openvino.PartialShape([-1, -1, -1, 3]), openvino.Type.u8))
    if calibration is not None:
        graph = _quantize(graph, calibration)
    with tempfile.TemporaryDirectory() as folder:
        openvino.save_model(graph, Path(folder) / TRUNK_GRAPH, compress_to_fp16=False)
        return {name: (Path(folder) / name).read_bytes() for name in (TRUNK_GRAPH, TRUNK_GRAPH_WEIGHTS)}


def _quantize(graph: openvino.Model, calibration: Sequence[Pixels]) -> openvino.Model:
    import nncf
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.ERROR)
    return nncf.quantize(
        graph,
        nncf.Dataset([image[None] for image in calibration]),
        subset_size=len(calibration),
        preset=nncf.QuantizationPreset.MIXED,
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            disable_bias_correction=True,  # round_weights has done better
            # CPUs without VNNI add pairs of products in 16 bits. Weights of 7 bits cannot overflow that.
            overflow_fix=nncf.OverflowFix.ENABLE,
            # The default averages each image's extremes, which clips the darkest and lightest pixels.
            activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
        ),
    )
