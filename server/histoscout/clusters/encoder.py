"""The 40 features by which patches are clustered: block 2 of an ImageNet EfficientNet-b0, averaged."""

import functools

from histoscout.files import write_files
from histoscout.home import cache
from histoscout.models.predictor import RunningTrunk
from histoscout.models.store import TRUNK_GRAPH, TRUNK_GRAPH_WEIGHTS


@functools.cache
def load_encoder() -> RunningTrunk:
    """The first call on a machine downloads the weights and compiles them. Later ones do not need PyTorch."""
    from histoscout.models.openvino_trunk import OpenVinoTrunk

    folder = cache() / "efficientnet-b0-block-2"
    if not (folder / TRUNK_GRAPH_WEIGHTS).exists():
        from histoscout.clusters.network import Block2
        from histoscout.models.export import compile_trunk

        write_files(folder, compile_trunk(Block2(), None))
    return OpenVinoTrunk((folder / TRUNK_GRAPH).read_bytes(), (folder / TRUNK_GRAPH_WEIGHTS).read_bytes(), "fp32")
