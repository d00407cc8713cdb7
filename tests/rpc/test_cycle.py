"""HistoROI's loop through the API, for a lab whose stain the model has never seen."""

import io

import grpc
import numpy as np
import pytest
from PIL import Image

from histoscout.analysis.class_map import NOTHING
from histoscout.classes import LABEL_CLASSES
from histoscout.clusters.review import MIXED, load_review
from histoscout.labels.store import load_labels
from histoscout.models.store import list_models
from histoscout.rpc.client import Client
from histoscout.slides.slide import open_slide
from histoscout.v1 import histoscout_pb2 as pb
from tests.helpers import TRICHROME, api, class_map, crop, last, running_server, store_points, wait_until, workers

SENDER = pb.Sender(label_set="lab", reviewer="tester", source="test")


def test_the_cycle_lowers_the_error_on_an_unseen_slide(data, cluster_home, tmp_path):
    """The truth is what the model says of the same tissue in H&E."""
    squares = {"colon-cancer-20x": (0, 0, 4096), "stomach-10x": (4000, 4000, 4096)}
    plain, (ours, unseen) = (
        [crop(data / f"slides/{name}.svs", tmp_path / f"{name}-{n}.tif", *box, stains) for name, box in squares.items()]
        for n, stains in enumerate([None, TRICHROME])
    )
    truth, unseen_truth = (class_map(path).labels for path in plain)
    slide = pb.SlideSource(path=str(ours))

    with running_server() as server, api(server) as call, Client(server.address) as client:
        assessed = [last(call("AssessSlide", slide={"path": str(path)})).assessment for path in [*plain, ours]]
        hardest = last(call("RankSlides", assessments=assessed, batch=1)).ranking.entries[0]
        assert hardest.index == 2 and hardest.in_batch and hardest.places

        def step(**what):
            return last(call("ReviewClusters", slide=slide, sender=SENDER, **what)).review

        review = step()
        grid = call("GetClusterGrid", slide=slide, sender=SENDER, cluster=1).jpeg
        assert len(review.clusters) == 32 and Image.open(io.BytesIO(grid)).width > 5 * 256
        step(decision={"cluster": 5, "label": "Glass"})
        assert step().clusters[4].label == "Glass" and step(undo=True).undone == 5
        while waiting := [cluster.number for cluster in review.clusters if not cluster.label]:
            with open_slide(ours) as opened:
                kept = load_review(next((cluster_home / "reviews").iterdir()), opened)
            seen = [truth[kept.boxes[n].over(16).slices] for n in kept.cluster(waiting[0]).members]
            counts = np.bincount(np.concatenate(seen, None))
            label = LABEL_CLASSES[counts.argmax()] if counts.max() > 0.7 * counts.sum() else MIXED
            review = step(decision={"cluster": waiting[0], "label": label})
        assert review.clusters[-1].round == 2 and 0 < review.dropped_share < 1
        step(store=True)

        report = last(call("TrainTissue", name="lab-1", label_sets=["lab"])).report
        assert report.figures[0].after > report.figures[0].before
        results = [client.classify_tissue(unseen, model=model).summary for model in (None, "lab-1")]

    assert results[0].model.name == report.parent and results[1].unfamiliar_share < results[0].unfamiliar_share
    tissue = unseen_truth != NOTHING
    before, after = (np.mean((class_map(unseen, m).labels != unseen_truth)[tissue]) for m in (None, "lab-1"))
    assert after < before - 0.03


def test_killing_the_server_in_training_loses_no_label_and_leaves_no_model(drawn_slide, own_home):
    store_points(drawn_slide, [(600 + 100 * n, 900, "Stroma") for n in range(12)])
    labels = load_labels()
    with running_server() as server, api(server) as call:
        steps = call("TrainTissue", name="half")
        next(step for step in steps if step.progress.stage == "Training")
        training = workers(server)
        server.process.kill()
        with pytest.raises(grpc.RpcError):
            list(steps)
    wait_until(lambda: not any(worker.is_running() and worker.status() != "zombie" for worker in training))

    assert load_labels() == labels and all(model.is_bundled for model in list_models())
    with running_server() as server, api(server) as call:
        assert last(call("TrainTissue", name="half")).report.model == "half"
