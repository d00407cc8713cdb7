"""Call a server on this machine with nothing but gRPC, as a client in any language would.

python examples/grpc_client.py localhost:50051 SLIDE
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import grpc

from histoscout.rpc.token import read_token
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import HistoScoutServiceStub

address, slide = sys.argv[1:]
request = pb.ClassifyTissueRequest(slide=pb.SlideSource(path=str(Path(slide).absolute())))
files: dict[str, bytes] = defaultdict(bytes)
with grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
    token = [("authorization", f"Bearer {read_token()}")]
    for step in HistoScoutServiceStub(channel).ClassifyTissue(request, metadata=token):
        if step.HasField("chunk"):
            files[step.chunk.name] += step.chunk.data
print(len(json.loads(files["tissue.geojson"])["features"]), "polygons")
print(json.loads(files["tissue.json"])["areas_mm2"])
