"""The API's methods. Each hands its request to a queue and relays what comes back."""

from collections.abc import Iterator
from functools import partial

import grpc

from histoscout import __version__
from histoscout.files import to_json
from histoscout.models.predictor import Device
from histoscout.models.store import DEFAULT_TISSUE_MODEL, list_models
from histoscout.rpc import tasks
from histoscout.rpc.jobs import Job, JobQueue
from histoscout.rpc.status import errors_as_status
from histoscout.rpc.worker import Result, Task
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import HistoScoutServiceServicer

CHUNK_BYTES = 1 << 20

Context = grpc.ServicerContext


class Service(HistoScoutServiceServicer):
    def __init__(self, device: Device) -> None:
        self._device: Device = device
        # Two queues, so that a quick question does not wait for a whole slide.
        self._scans, self._quick = JobQueue(), JobQueue()

    def warm_up(self) -> None:
        self._scans.submit(partial(tasks.warm_up, self._device))

    def close(self) -> None:
        self._scans.close()
        self._quick.close()

    def GetServerInfo(self, request: pb.GetServerInfoRequest, context: Context) -> pb.GetServerInfoResponse:
        return pb.GetServerInfoResponse(version=__version__)

    def ListModels(self, request: pb.ListModelsRequest, context: Context) -> pb.ListModelsResponse:
        return pb.ListModelsResponse(
            models=[
                pb.Model(
                    name=model.folder.name,
                    description=model.card.description,
                    classes=model.card.classes,
                    input_mpp=model.card.mpp,
                    is_default=model.folder.name == DEFAULT_TISSUE_MODEL,
                    card_json=to_json(model.card).decode(),
                )
                for model in list_models()
            ]
        )

    def DescribeSlide(self, request: pb.DescribeSlideRequest, context: Context) -> pb.DescribeSlideResponse:
        return _run(self._quick, partial(tasks.describe_slide, request), context)

    def ClassifyPatches(self, request: pb.ClassifyPatchesRequest, context: Context) -> pb.ClassifyPatchesResponse:
        return _run(self._quick, partial(tasks.patch_predictions, request, self._device), context)

    def ClassifyTissue(
        self, request: pb.ClassifyTissueRequest, context: Context
    ) -> Iterator[pb.ClassifyTissueResponse]:
        with errors_as_status(context):
            job = _start(self._scans, partial(tasks.tissue_files, request, self._device), context)
            for stage, done in job.reports():
                yield pb.ClassifyTissueResponse(progress=pb.Progress(stage=stage, done=done))
            for chunk in _chunks(job.result()):
                yield pb.ClassifyTissueResponse(chunk=chunk)


def _start(jobs: JobQueue, task: Task[Result], context: Context) -> Job[Result]:
    job = jobs.submit(task)
    context.add_callback(job.cancel)
    if not context.is_active():  # the call ended before the callback was in place
        job.cancel()
    return job


def _run(jobs: JobQueue, task: Task[Result], context: Context) -> Result:
    with errors_as_status(context):
        return _start(jobs, task, context).result()


def _chunks(files: dict[str, bytes]) -> Iterator[pb.FileChunk]:
    for name, data in files.items():
        for start in range(0, len(data), CHUNK_BYTES):
            yield pb.FileChunk(name=name, data=data[start : start + CHUNK_BYTES])
