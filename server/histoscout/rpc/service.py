"""The API's methods. Each hands its request to a queue and relays what comes back."""

import math
from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import TypeVar

import grpc
from google.protobuf.message import Message

from histoscout import __version__
from histoscout.files import to_json
from histoscout.models.store import DEFAULT_MODELS, list_models
from histoscout.progress import Progress
from histoscout.rpc import label_tasks, learning_tasks, organ_tasks, tasks
from histoscout.rpc.host import Host
from histoscout.rpc.images import read_raw_image
from histoscout.rpc.jobs import Job, JobQueue
from histoscout.rpc.status import errors_as_status
from histoscout.slides.geometry import Box
from histoscout.v1 import histoscout_pb2 as pb
from histoscout.v1.histoscout_pb2_grpc import HistoScoutServiceServicer
from histoscout.worker import Result

CHUNK_BYTES = 1 << 20

Context = grpc.ServicerContext
Request = TypeVar("Request", bound=Message)
Reply = TypeVar("Reply")
Handler = Callable[[Request, Host, Progress], Result]


class Service(HistoScoutServiceServicer):
    def __init__(self, host: Host) -> None:
        self._host = host
        # A region does not wait for a whole slide or for labels to be stored, and nothing waits for training.
        self._scans, self._quick, self._labels, self._training = JobQueue(), JobQueue(), JobQueue(), JobQueue(math.inf)

    def warm_up(self) -> None:
        for jobs in (self._scans, self._quick):
            jobs.submit(partial(tasks.warm_up, self._host))

    def close(self) -> None:
        for jobs in (self._scans, self._quick, self._labels, self._training):
            jobs.close()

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
                    is_default=model.folder.name == DEFAULT_MODELS[model.card.task],
                    task=model.card.task,
                    card_json=to_json(model.card).decode(),
                )
                for model in list_models()
            ]
        )

    def DescribeSlide(self, request: pb.DescribeSlideRequest, context: Context) -> pb.DescribeSlideResponse:
        return self._run(tasks.describe_slide, request, context)

    def ClassifyPatches(self, request: pb.ClassifyPatchesRequest, context: Context) -> pb.ClassifyPatchesResponse:
        return self._run(tasks.patch_predictions, request, context)

    def ClassifyTissue(
        self, request: pb.ClassifyTissueRequest, context: Context
    ) -> Iterator[pb.ClassifyTissueResponse]:
        reply, files = pb.ClassifyTissueResponse, None
        if request.region_geojson:
            files = yield from self._watch(self._quick, tasks.small_tissue_files, request, context, reply)
        files = files or (yield from self._watch(self._scans, tasks.tissue_files, request, context, reply))
        for chunk in _chunks(files):
            yield pb.ClassifyTissueResponse(chunk=chunk)

    def ListWantedTiles(self, request: pb.ListWantedTilesRequest, context: Context) -> pb.ListWantedTilesResponse:
        with errors_as_status(context):
            wanted = self._host.upload(request.slide).wanted()
        return pb.ListWantedTilesResponse(
            tiles=[
                pb.Tile(x_px=box.x, y_px=box.y, width_px=box.width, height_px=box.height, downsample=downsample)
                for box, downsample in wanted
            ]
        )

    def UploadTile(self, request: pb.UploadTileRequest, context: Context) -> pb.UploadTileResponse:
        tile = request.tile
        with errors_as_status(context):  # raw pixels need no decoder, so they need no worker either
            box = Box(tile.x_px, tile.y_px, tile.width_px, tile.height_px)
            self._host.upload(request.slide).put(box, tile.downsample, read_raw_image(request.image))
        return pb.UploadTileResponse()

    def SendCorrections(
        self, request: pb.SendCorrectionsRequest, context: Context
    ) -> Iterator[pb.SendCorrectionsResponse]:
        reply = pb.SendCorrectionsResponse
        yield reply(
            receipt=(yield from self._watch(self._labels, label_tasks.send_corrections, request, context, reply))
        )

    def MarkSlide(self, request: pb.MarkSlideRequest, context: Context) -> pb.MarkSlideResponse:
        return self._run(label_tasks.mark_slide, request, context)

    def ReviewClusters(
        self, request: pb.ReviewClustersRequest, context: Context
    ) -> Iterator[pb.ReviewClustersResponse]:
        reply, jobs = pb.ReviewClustersResponse, self._labels if request.HasField("step") else self._scans
        yield reply(review=(yield from self._watch(jobs, learning_tasks.review_clusters, request, context, reply)))

    def GetClusterGrid(self, request: pb.GetClusterGridRequest, context: Context) -> pb.GetClusterGridResponse:
        return self._run(learning_tasks.cluster_grid, request, context)

    def AssessSlide(self, request: pb.AssessSlideRequest, context: Context) -> Iterator[pb.AssessSlideResponse]:
        reply, task = pb.AssessSlideResponse, learning_tasks.assess_slide
        yield reply(assessment=(yield from self._watch(self._scans, task, request, context, reply)))

    def RankSlides(self, request: pb.RankSlidesRequest, context: Context) -> Iterator[pb.RankSlidesResponse]:
        reply, task = pb.RankSlidesResponse, learning_tasks.rank_slides
        yield reply(ranking=(yield from self._watch(self._scans, task, request, context, reply)))

    def TrainTissue(self, request: pb.TrainTissueRequest, context: Context) -> Iterator[pb.TrainTissueResponse]:
        reply, task = pb.TrainTissueResponse, learning_tasks.train
        yield reply(report=(yield from self._watch(self._training, task, request, context, reply)))

    def FindOrgans(self, request: pb.FindOrgansRequest, context: Context) -> Iterator[pb.FindOrgansResponse]:
        files = yield from self._watch(self._scans, organ_tasks.organ_files, request, context, pb.FindOrgansResponse)
        for chunk in _chunks(files):
            yield pb.FindOrgansResponse(chunk=chunk)

    def SendOutlines(self, request: pb.SendOutlinesRequest, context: Context) -> Iterator[pb.SendOutlinesResponse]:
        reply, task = pb.SendOutlinesResponse, organ_tasks.send_outlines
        yield reply(receipt=(yield from self._watch(self._labels, task, request, context, reply)))

    def TrainOrgans(self, request: pb.TrainOrgansRequest, context: Context) -> Iterator[pb.TrainOrgansResponse]:
        reply, task = pb.TrainOrgansResponse, organ_tasks.train
        yield reply(report=(yield from self._watch(self._training, task, request, context, reply)))

    def _run(self, handler: Handler[Request, Result], request: Request, context: Context) -> Result:
        with errors_as_status(context):
            return self._start(self._quick, handler, request, context).result()

    def _watch(
        self,
        jobs: JobQueue,
        handler: Handler[Request, Result],
        request: Request,
        context: Context,
        reply: Callable[..., Reply],
    ) -> Generator[Reply, None, Result]:
        """Yield a reply for each report of progress, and return the job's result."""
        with errors_as_status(context):
            job = self._start(jobs, handler, request, context)
            for stage, done in job.reports():
                yield reply(progress=pb.Progress(stage=stage, done=done))
            return job.result()

    def _start(
        self, jobs: JobQueue, handler: Handler[Request, Result], request: Request, context: Context
    ) -> Job[Result]:
        job = jobs.submit(partial(handler, request, self._host), context.peer(), request.ByteSize())
        context.add_callback(job.cancel)
        if not context.is_active():  # the call ended before the callback was in place
            job.cancel()
        return job


def _chunks(files: dict[str, bytes]) -> Iterator[pb.FileChunk]:
    for name, data in files.items():
        for start in range(0, len(data), CHUNK_BYTES):
            yield pb.FileChunk(name=name, data=data[start : start + CHUNK_BYTES])
