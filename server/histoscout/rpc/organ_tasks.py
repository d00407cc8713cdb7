"""What the worker process does for requests about organs."""

from histoscout.annotations.read_geojson import read_geojson
from histoscout.files import to_json
from histoscout.labels.outlines import find_outlines, submit_outlines
from histoscout.organs.job import organs_of_slide
from histoscout.organs.result import ORGAN_FILES, OrganOutput
from histoscout.progress import Progress
from histoscout.rpc.host import Host
from histoscout.rpc.label_tasks import read_sender, receipt_message
from histoscout.v1 import histoscout_pb2 as pb


def organ_files(request: pb.FindOrgansRequest, host: Host, progress: Progress) -> dict[str, bytes]:
    model = host.model(request.model, "organs")
    tissue = host.model(request.tissue_model) if request.HasField("tissue_model") else None
    outputs = tuple(OrganOutput) if request.overlay else (OrganOutput.POLYGONS,)
    with host.open(request.slide) as slide:
        result = organs_of_slide(
            slide, model, request.expected, request.only_expected, tissue, outputs, host.device, progress
        )
    return {output.value: data for output, data in result.files.items()} | {
        ORGAN_FILES.summary: to_json(result.summary)
    }


def send_outlines(request: pb.SendOutlinesRequest, host: Host, progress: Progress) -> pb.Receipt:
    sender, objects = read_sender(request.sender), read_geojson(request.objects_geojson, "The request")
    with host.open(request.slide) as slide:
        found = find_outlines(objects, slide.info, request.class_map)
        return receipt_message(submit_outlines(slide, found, request.complete, sender, request.preview, progress))


def train(request: pb.TrainOrgansRequest, host: Host, progress: Progress) -> pb.TrainingReport:
    progress("Starting", 0)
    from histoscout.learning.organs.sources import load_outlined
    from histoscout.learning.organs.train import train_organs
    from histoscout.learning.organs.training import Settings

    slides, parent = load_outlined(None, list(request.label_sets), {}), host.model(request.parent, "organs")
    notes = train_organs(request.name, slides, Settings(device=host.device), parent.folder, False, progress)
    return pb.TrainingReport(model=request.name, parent=parent.card.name, notes=notes)
