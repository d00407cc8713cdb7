"""What the worker process does for requests about clusters, ranking and training."""

import hashlib
from pathlib import Path

import msgspec
from filelock import FileLock

from histoscout.clusters.grids import grid_jpeg
from histoscout.clusters.keep import keep_labels
from histoscout.clusters.review import load_review, open_review
from histoscout.errors import InvalidInput
from histoscout.files import writing_to
from histoscout.home import home
from histoscout.progress import Progress
from histoscout.ranking.assess import Assessment, assess
from histoscout.ranking.rank import rank
from histoscout.rpc.host import Host
from histoscout.rpc.label_tasks import read_sender
from histoscout.slides.slide import Slide
from histoscout.v1 import histoscout_pb2 as pb


def review_clusters(request: pb.ReviewClustersRequest, host: Host, progress: Progress) -> pb.ClusterReview:
    with host.open(request.slide) as slide, _lock(folder := _review_folder(request.sender, slide)):
        review, undone, notes = open_review(folder, slide, host.predictor(request.model), progress), 0, []
        if request.HasField("decision"):
            review.decide({review.cluster(request.decision.cluster).number: request.decision.label})
        elif request.undo:
            undone = review.undo()
        elif request.store:
            notes.append(keep_labels(slide, review, read_sender(request.sender), progress))
        review.save(folder)
    clusters = [
        pb.ClusterReview.Cluster(
            number=c.number,
            round=c.round,
            patches=len(c.members),
            suggestion=c.suggestion,
            suggestion_share=c.suggestion_share,
            label=c.label or "",
        )
        for c in review.clusters()
    ]
    notes.insert(0, review.status())
    return pb.ClusterReview(clusters=clusters, dropped_share=review.dropped_share, undone=undone, notes=notes)


def cluster_grid(request: pb.GetClusterGridRequest, host: Host, progress: Progress) -> pb.GetClusterGridResponse:
    with host.open(request.slide) as slide:
        if (review := load_review(_review_folder(request.sender, slide), slide)) is None:
            raise InvalidInput(f"{slide.name} has not been clustered for this sender. Call ReviewClusters first.")
        return pb.GetClusterGridResponse(jpeg=grid_jpeg(slide, review, review.cluster(request.cluster)))


def _review_folder(sender: pb.Sender, slide: Slide) -> Path:
    key = read_sender(sender).key, slide.info.fingerprint, slide.mpp
    return home() / "reviews" / hashlib.sha256(repr(key).encode()).hexdigest()[:32]


def _lock(folder: Path) -> FileLock:
    """Two workers can have steps of one review."""
    with writing_to(folder):
        return FileLock(folder / ".lock")


def assess_slide(request: pb.AssessSlideRequest, host: Host, progress: Progress) -> bytes:
    with host.open(request.slide) as slide:
        return msgspec.json.encode(assess(slide, host.predictor(request.model), progress))


def rank_slides(request: pb.RankSlidesRequest, host: Host, progress: Progress) -> pb.Ranking:
    try:
        assessments = [msgspec.json.decode(assessment, type=Assessment) for assessment in request.assessments]
    except msgspec.DecodeError as error:
        raise InvalidInput("An assessment is not from this server. Send what AssessSlide returned.") from error
    ranked = rank(assessments, host.predictor(request.model), request.label_sets, request.batch, progress)
    return pb.Ranking(entries=msgspec.to_builtins(ranked))


def train(request: pb.TrainTissueRequest, host: Host, progress: Progress) -> pb.TrainingReport:
    progress("Starting", 0)
    from histoscout.learning.dataset import Sources
    from histoscout.learning.train_tissue import Recipe, train_tissue

    recipes: dict[int, Recipe] = {pb.RECIPE_FULL: "full", pb.RECIPE_PAPER: "paper"}
    report = train_tissue(
        request.name,
        Sources(list(request.label_sets)),
        parent=host.model(request.parent).folder,
        recipe=recipes.get(request.recipe, "adapt"),
        steps=request.steps or None,
        seed=request.seed,
        device=host.device,
        progress=progress,
    )
    message = pb.TrainingReport(model=report.model, parent=report.compared_with, notes=report.notes)
    if report.comparison:
        message.method = report.comparison.method
        for name, places, before, after in report.comparison.figures():
            message.figures.add(name=name, places=places, before=before, after=after)
    return message
