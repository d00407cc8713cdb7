"""What the worker process does for requests about labels."""

from dataclasses import asdict

from histoscout.annotations.read_geojson import read_geojson
from histoscout.labels import store
from histoscout.labels.corrections import find_corrections
from histoscout.labels.names import ClassNames
from histoscout.labels.submit import Receipt, preview, submit
from histoscout.progress import Progress
from histoscout.rpc.host import Host
from histoscout.v1 import histoscout_pb2 as pb


def send_corrections(request: pb.SendCorrectionsRequest, host: Host, progress: Progress) -> pb.Receipt:
    sender, names = read_sender(request.sender), ClassNames(request.class_map)
    objects = read_geojson(request.objects_geojson, "The request")
    predictions = read_geojson(request.predictions_geojson or "[]", "The request")
    with host.open(request.slide) as slide:
        corrections = find_corrections(objects, predictions, slide.info, names)
        if request.preview:
            return receipt_message(preview(slide, corrections, sender, replace=True))
        return receipt_message(submit(slide, corrections, sender, True, host.predictor(request.model), progress))


def mark_slide(request: pb.MarkSlideRequest, host: Host, progress: Progress) -> pb.MarkSlideResponse:
    with host.open(request.slide) as slide:
        store.mark_slide(read_sender(request.sender), slide.info.fingerprint, request.hard)
    return pb.MarkSlideResponse()


def read_sender(sender: pb.Sender) -> store.Sender:
    return store.Sender(sender.label_set, sender.reviewer, sender.source)


def receipt_message(receipt: Receipt) -> pb.Receipt:
    return pb.Receipt(
        classes=[pb.Receipt.ClassCount(**asdict(count)) for count in receipt.classes],
        compared=receipt.compared,
        disagreed=receipt.disagreed,
        notes=receipt.sentences(),
        **asdict(receipt.changes),
    )
