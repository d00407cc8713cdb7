"""A typed client for a HistoScout server."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any, Self

import grpc
import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.arrays import Pixels
from histoscout.errors import InvalidInput, ModelNotFound, WrongToken
from histoscout.models.card import Card, Task, parse_card
from histoscout.models.store import DEFAULT_MODELS, load_model, model_address
from histoscout.organs.result import ORGAN_FILES, OrganOutput, OrganResult, OrganSummary
from histoscout.progress import Progress, no_progress
from histoscout.results import DEFAULT_OUTPUTS, SUMMARY, Output, Result, Summary
from histoscout.rpc.listening import LOOPBACK, TLS_PREFIX
from histoscout.rpc.status import status_as_errors
from histoscout.rpc.token import read_token
from histoscout.slides.info import SlideInfo
from histoscout.tables import read_text
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import HistoScoutServiceStub

_BATCH_BYTES = 8 << 20


class Client:
    """The token defaults to HISTOSCOUT_TOKEN and then, for a server on this machine only, to the user's own.

    Another machine is always reached by TLS, as is an address that starts with tls://. `ca` is the PEM file of the
    authority to trust. It defaults to HISTOSCOUT_CA, and then to the public ones.
    """

    def __init__(
        self, address: str = "127.0.0.1:50051", token: str | None = None, ca: Path | str | None = None
    ) -> None:
        self.address = address.strip()
        target = self.address.removeprefix(TLS_PREFIX)
        if not (parts := re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:]+\]):\d{1,5}", target)):
            raise InvalidInput(f"'{address}' is not a server's address. Give HOST:PORT, such as localhost:50051.")
        token = token or os.environ.get("HISTOSCOUT_TOKEN") or (read_token() if parts[1] in LOOPBACK else "")
        if not re.fullmatch(r"[!-~]*", token.strip()):
            raise WrongToken("The token has characters that no token has. Copy it again.")
        self._metadata = (("authorization", f"Bearer {token.strip()}"),)
        # A proxy that is set up for the web must never see slides or the token. The server tells clients apart by
        # their connections, which gRPC would otherwise share.
        options = [("grpc.enable_http_proxy", 0), ("grpc.use_local_subchannel_pool", 1)]
        if self.address == target and parts[1] in LOOPBACK:
            self._channel = grpc.insecure_channel(target, options)
        else:
            ca = ca or os.environ.get("HISTOSCOUT_CA")
            trusted = grpc.ssl_channel_credentials(read_text(Path(ca)).encode() if ca else None)
            self._channel = grpc.secure_channel(target, trusted, options)
        self._stub = HistoScoutServiceStub(self._channel)

    def version(self) -> str:
        with status_as_errors(self.address):
            return self._stub.GetServerInfo(pb.GetServerInfoRequest(), metadata=self._metadata).version

    def list_models(self) -> list[Card]:
        with status_as_errors(self.address):
            reply = self._stub.ListModels(pb.ListModelsRequest(), metadata=self._metadata)
        return [parse_card(model.card_json.encode(), model.name) for model in reply.models]

    def find_card(self, model: str | None, task: Task) -> Card:
        """The card of the model that the server would use."""
        if Path(address := model_address(model) or DEFAULT_MODELS[task]).is_absolute():
            return load_model(address, task).card
        cards = {card.name: card for card in self.list_models() if card.task == task}
        if address not in cards:
            raise ModelNotFound(f"The server has no model '{address}' for {task}. Name one of: {', '.join(cards)}.")
        return cards[address]

    def describe_slide(self, slide: Path | str, mpp: float | tuple[float, float] | None = None) -> SlideInfo:
        with status_as_errors(self.address):
            reply = self._stub.DescribeSlide(
                pb.DescribeSlideRequest(slide=_source(slide, mpp)), metadata=self._metadata
            )
        return SlideInfo(
            name=reply.name,
            fingerprint=reply.fingerprint,
            width_px=reply.width_px,
            height_px=reply.height_px,
            mpp_x=reply.pixel_size.width_um,
            mpp_y=reply.pixel_size.height_um,
            mpp_source=reply.pixel_size_source,
            bounds_x_px=reply.bounds_x_px,
            bounds_y_px=reply.bounds_y_px,
        )

    def classify_tissue(
        self,
        slide: Path | str,
        *,
        model: Path | str | None = None,
        mpp: float | tuple[float, float] | None = None,
        region: BaseGeometry | None = None,
        outputs: Collection[Output] = DEFAULT_OUTPUTS,
        fp32: bool = False,
        progress: Progress = no_progress,
    ) -> Result:
        """Like `histoscout.tissue.classify_tissue`. Raising in `progress` cancels the job."""
        request = pb.ClassifyTissueRequest(
            slide=_source(slide, mpp),
            model=model_address(model),
            region_geojson="" if region is None else shapely.to_geojson(region),
            outputs=[pb.Output.Value(f"OUTPUT_{output.name}") for output in outputs],
            fp32=fp32,
        )
        files = self._receive(self._stub.ClassifyTissue(request, metadata=self._metadata), progress)
        return Result(msgspec.json.decode(files[SUMMARY], type=Summary), {output: files[output] for output in outputs})

    def find_organs(
        self,
        slide: Path | str,
        *,
        model: Path | str | None = None,
        mpp: float | tuple[float, float] | None = None,
        expected: str | None = None,
        only_expected: bool = False,
        tissue_model: Path | str | None = None,
        progress: Progress = no_progress,
    ) -> OrganResult:
        """Like `histoscout.organs.job.find_organs`."""
        request = pb.FindOrgansRequest(
            slide=_source(slide, mpp),
            model=model_address(model),
            expected=expected or "",
            only_expected=only_expected,
            tissue_model=None if tissue_model is None else model_address(tissue_model),
            overlay=True,
        )
        files = self._receive(self._stub.FindOrgans(request, metadata=self._metadata), progress)
        summary = msgspec.json.decode(files[ORGAN_FILES.summary], type=OrganSummary)
        return OrganResult(summary, {output: files[output] for output in OrganOutput})

    def _receive(self, call: Any, progress: Progress) -> dict[str, bytes]:
        """The files that a call streams."""
        files: dict[str, bytearray] = defaultdict(bytearray)
        try:
            with status_as_errors(self.address):
                for step in call:
                    if step.HasField("progress"):
                        progress(step.progress.stage, step.progress.done)
                    else:
                        files[step.chunk.name] += step.chunk.data
        finally:
            call.cancel()
        return {name: bytes(content) for name, content in files.items()}

    def classify_patches(
        self, patches: Iterable[Pixels], *, mpp: float | None = None, model: Path | str | None = None
    ) -> list[dict[str, float]]:
        """Each patch's probabilities. `mpp` is the patches' scale, by default the model's own."""
        answers = []
        for batch in _batches(patches):
            request = pb.ClassifyPatchesRequest(patches=batch, mpp=mpp or 0, model=model_address(model))
            with status_as_errors(self.address):
                reply = self._stub.ClassifyPatches(request, metadata=self._metadata)
            answers += [dict(prediction.probabilities) for prediction in reply.predictions]
        return answers

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _source(slide: Path | str, mpp: float | tuple[float, float] | None) -> pb.SlideSource:
    source = pb.SlideSource()
    try:
        source.path = str(Path(slide).absolute())
    except ValueError as error:
        raise InvalidInput(f"The path {slide} is not UTF-8, so it cannot be sent. Rename the file.") from error
    if mpp is not None:
        source.pixel_size.width_um, source.pixel_size.height_um = mpp if isinstance(mpp, tuple) else (mpp, mpp)
    return source


def _batches(patches: Iterable[Pixels]) -> Iterator[list[pb.Image]]:
    batch, size = [], 0
    for patch in patches:
        if patch.dtype != np.uint8 or patch.shape[2:] != (3,):
            raise InvalidInput(f"A patch is {patch.dtype} of shape {patch.shape}. Give uint8 (height, width, 3).")
        batch.append(pb.Image(width_px=patch.shape[1], height_px=patch.shape[0], rgb=patch.tobytes()))
        size += patch.size
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
