"""A typed client for a HistoScout server."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import grpc
import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from histoscout.arrays import Pixels
from histoscout.errors import InvalidInput, ModelNotFound, WrongToken
from histoscout.models.card import Card, parse_card
from histoscout.models.store import BUNDLED, find_model, user_store
from histoscout.organs.result import ORGAN_FILES, OrganOutput, OrganResult, OrganSummary
from histoscout.progress import Progress, no_progress
from histoscout.results import DEFAULT_OUTPUTS, SUMMARY, Output, Result, Summary
from histoscout.rpc.status import status_as_errors
from histoscout.rpc.token import read_token
from histoscout.slides.info import SlideInfo
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import HistoScoutServiceStub

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_BATCH_BYTES = 8 << 20


class Client:
    """The token defaults to HISTOSCOUT_TOKEN and then, for a server on this machine only, to the user's own."""

    def __init__(self, address: str = "127.0.0.1:50051", token: str | None = None) -> None:
        self.address = address.strip()
        if not (parts := re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:]+\]):\d{1,5}", self.address)):
            raise InvalidInput(f"'{address}' is not a server's address. Give HOST:PORT, such as localhost:50051.")
        token = token or os.environ.get("HISTOSCOUT_TOKEN") or (read_token() if parts[1] in _LOOPBACK else "")
        if not re.fullmatch(r"[!-~]*", token.strip()):
            raise WrongToken("The token has characters that no token has. Copy it again.")
        self._metadata = (("authorization", f"Bearer {token.strip()}"),)
        # A proxy that is set up for the web must never see slides or the token.
        self._channel = grpc.insecure_channel(self.address, [("grpc.enable_http_proxy", 0)])
        self._stub = HistoScoutServiceStub(self._channel)

    def version(self) -> str:
        with status_as_errors(self.address):
            return self._stub.GetServerInfo(pb.GetServerInfoRequest(), metadata=self._metadata).version

    def list_models(self) -> list[Card]:
        with status_as_errors(self.address):
            reply = self._stub.ListModels(pb.ListModelsRequest(), metadata=self._metadata)
        return [parse_card(model.card_json.encode(), model.name) for model in reply.models]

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
            model=_model(model),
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
            model=_model(model),
            expected=expected or "",
            only_expected=only_expected,
            tissue_model=None if tissue_model is None else _model(tissue_model),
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
            request = pb.ClassifyPatchesRequest(patches=batch, mpp=mpp or 0, model=_model(model))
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


def _model(model: Path | str | None) -> str:
    """The server works in another folder, so it needs a model folder's whole path."""
    if not model:
        return ""
    with suppress(ModelNotFound):  # the server may have it all the same
        folder = find_model(model).folder
        return folder.name if folder.parent in (BUNDLED, user_store()) else str(folder)
    return str(model)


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
