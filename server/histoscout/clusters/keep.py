"""Put what a review says into the label store."""

from dataclasses import replace

from histoscout.clusters.review import Review
from histoscout.labels.pixels import store_pixels
from histoscout.labels.store import CLUSTER_SOURCE, Sender, save_labels
from histoscout.progress import Progress
from histoscout.slides.slide import Slide


def keep_labels(slide: Slide, review: Review, sender: Sender, progress: Progress) -> str:
    """Each review is a source of its own, so it never withdraws other labels. Return a sentence on what changed."""
    labels, sender = review.labels(slide), replace(sender, source=f"{CLUSTER_SOURCE}{review.id}")
    changes = save_labels(sender, store_pixels(slide, labels, progress), labels, replace=True)
    area = sum(slide.to_mm2(label.geometry.area) for label in labels)
    withdrawn = f", {changes.withdrawn} withdrawn" if changes.withdrawn else ""
    counts = f"{changes.added} new regions{withdrawn}"
    return f"These clusters give the label set '{sender.label_set}' {area:.2f} mm² ({counts})."
