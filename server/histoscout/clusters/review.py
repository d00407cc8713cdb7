"""One person's labelling of one slide's clusters, and its stored form."""

import uuid
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import shapely

from histoscout.arrays import Floats, Ints
from histoscout.classes import GLASS, LABEL_CLASSES
from histoscout.clusters.patches import class_shares, find_patches
from histoscout.errors import InvalidInput
from histoscout.files import Versioned, write_files
from histoscout.labels.label import Label
from histoscout.labels.pixels import PATCH_PX
from histoscout.models.predictor import Predictor
from histoscout.progress import Progress, no_progress
from histoscout.slides.geometry import Box
from histoscout.slides.slide import Slide

FORMAT_VERSION = 1
MIXED = "mixed"
REVIEW_FILE = "review.msgpack"

_CLUSTERS = 32
_FEWEST_PATCHES = 4  # in a cluster of round 2, on average
_SMALLEST_LABEL_PX = 32**2


@dataclass(frozen=True)
class Cluster:
    number: int
    round: int
    members: Ints
    suggestion: str
    suggestion_share: float
    label: str | None


class Review(msgspec.Struct, kw_only=True):
    """The lists hold one item for each patch. Positions are pixels of the label view."""

    format_version: int = FORMAT_VERSION
    id: str
    slide: tuple[str, float, float]
    """Its fingerprint and pixel size."""
    tissue_wkb: bytes
    boxes: list[Box]
    features: list[list[float]]
    first: list[int]
    second: list[int]
    """Zero until the patch has been clustered again."""
    suggested_by: str = ""
    shares: list[list[float]] = []
    decisions: list[tuple[int, str]] = []
    """Oldest first."""

    def __post_init__(self) -> None:
        lengths = {len(self.boxes), len(self.features), len(self.first), len(self.second)}
        if not self.boxes or len(lengths) > 1 or len(self.shares) != len(self.boxes) * bool(self.suggested_by):
            raise ValueError("its lists must have one item for each patch")
        if len(set(map(len, self.features))) > 1 or any(len(row) != len(LABEL_CLASSES) for row in self.shares):
            raise ValueError("a patch has too few or too many values")
        if any(label not in (*LABEL_CLASSES, MIXED) for _, label in self.decisions):
            raise ValueError("a label is not a class")
        if shapely.from_wkb(self.tissue_wkb, on_invalid="ignore") is None:
            raise ValueError("the tissue's outline is damaged")

    def clusters(self) -> list[Cluster]:
        labels, shares = dict(self.decisions), np.array(self.shares)
        pooled = np.array([labels.get(number) == MIXED for number in self.first])
        found = []
        for round_, numbers in enumerate([np.array(self.first), np.array(self.second) * pooled], 1):
            for number in np.unique(numbers[numbers > 0]).tolist():
                members = np.flatnonzero(numbers == number)
                mean = shares[members].mean(0)
                suggestion = LABEL_CLASSES[mean.argmax()], float(mean.max())
                found.append(Cluster(number, round_, members, *suggestion, labels.get(number)))
        return found

    def cluster(self, number: int) -> Cluster:
        for cluster in self.clusters():
            if cluster.number == number:
                return cluster
        raise InvalidInput(f"This review has no cluster {number}. Use one that it lists.")

    def decide(self, labels: dict[int, str | None]) -> None:
        """None takes a label away. When all of round 1 has one, its mixed clusters are pooled and clustered again."""
        for number, label in labels.items():
            if label not in (*LABEL_CLASSES, MIXED, None):
                raise InvalidInput(f"'{label}' is not a label. Use {MIXED} or one of: {', '.join(LABEL_CLASSES)}.")
            if label is None:
                self.decisions = [decision for decision in self.decisions if decision[0] != number]
            elif label != dict(self.decisions).get(number):
                self.decisions.append((number, label))
        self._pool()

    def undo(self) -> int:
        """Return the cluster whose label was taken back, or zero."""
        number = self.decisions.pop()[0] if self.decisions else 0
        self._pool()
        return number

    @property
    def dropped_share(self) -> float:
        return sum(len(c.members) for c in self.clusters() if c.round == 2 and c.label == MIXED) / len(self.boxes)

    def status(self) -> str:
        if waiting := [cluster for cluster in self.clusters() if not cluster.label]:
            subject = f"{len(waiting)} clusters have" if waiting[1:] else "1 cluster has"
            return f"Round {waiting[0].round}: {subject} no label yet."
        return f"All clusters have a label. {self.dropped_share:.1%} of the patches stayed mixed and were dropped."

    def labels(self, slide: Slide) -> list[Label]:
        """The labelled patches as regions. The glass in a patch of tissue gets no label."""
        tissue, downsample, labels = shapely.from_wkb(self.tissue_wkb), slide.base_view().downsample, []
        for cluster in self.clusters():
            if cluster.label and cluster.label != MIXED:
                area = shapely.union_all([shapely.box(*self.boxes[n].edges) for n in cluster.members])
                parts = shapely.get_parts(area if cluster.label == GLASS else area & tissue)
                parts = shapely.transform(parts[shapely.area(parts) >= _SMALLEST_LABEL_PX], lambda xy: xy * downsample)
                on_slide = shapely.get_parts(shapely.intersection(parts, shapely.box(*slide.box.edges)))
                labels += [Label(part, cluster.label, cluster.label) for part in on_slide if part.area]
        return labels

    def save(self, folder: Path) -> None:
        write_files(folder, {REVIEW_FILE: msgspec.msgpack.encode(self)})

    def _pool(self) -> None:
        labels, second = dict(self.decisions), np.array(self.second)
        if not set(self.first) <= set(labels):
            if not set(self.second) & set(labels):  # nothing is lost by making round 2 anew
                self.second = [0] * len(second)
            return
        pool = np.array([labels[number] == MIXED for number in self.first]) & (second == 0)
        if pool.any():
            count = min(_CLUSTERS, -(-pool.sum() // _FEWEST_PATCHES))
            second[pool] = max(*self.first, *self.second) + _k_means(np.array(self.features)[pool], count)
            self.second = second.tolist()


def load_review(folder: Path, slide: Slide) -> Review | None:
    try:
        content = (folder / REVIEW_FILE).read_bytes()
        if (version := msgspec.msgpack.decode(content, type=Versioned).format_version) > FORMAT_VERSION:
            raise InvalidInput(
                f"The review in {folder} was made by a newer HistoScout (format {version}). Upgrade HistoScout."
            )
        review = msgspec.msgpack.decode(content, type=Review)
    except FileNotFoundError:
        return None
    except (OSError, RecursionError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise InvalidInput(f"Cannot read the review in {folder} ({error}). Restore or remove that folder.") from error
    if review.slide != (slide.info.fingerprint, *slide.mpp):
        raise InvalidInput(f"The review in {folder} is of another slide or pixel size. Choose another folder.")
    return review


def open_review(
    folder: Path, slide: Slide, predictor: Predictor, progress: Progress = no_progress, side_px: int | None = None
) -> Review:
    """Resume the review in a folder, or start one there. Its suggestions are this model's."""
    if (review := load_review(folder, slide)) is None:
        boxes, features, tissue = find_patches(slide, side_px or PATCH_PX, progress)
        review = Review(
            id=uuid.uuid4().hex[:12],
            slide=(slide.info.fingerprint, *slide.mpp),
            tissue_wkb=tissue.wkb,
            boxes=boxes,
            features=features.tolist(),
            first=_k_means(features, _CLUSTERS).tolist(),
            second=[0] * len(boxes),
        )
    if side_px not in (None, review.boxes[0].width):
        raise InvalidInput(f"The review in {folder} has patches of another size. Choose another folder.")
    if review.suggested_by != predictor.model.fingerprint:
        review.shares = class_shares(slide, review.boxes, predictor, progress).tolist()
        review.suggested_by = predictor.model.fingerprint
        review.save(folder)
    return review


def _k_means(features: Floats, count: int) -> Ints:
    """Each row's cluster, numbered from 1 so that clusters that look alike follow each other."""
    from scipy.cluster import hierarchy
    from sklearn.cluster import KMeans

    if (count := min(count, len(np.unique(features, axis=0)))) < 2:
        return np.ones(len(features), int)
    found = KMeans(count, n_init=4, random_state=0).fit(features)
    order = hierarchy.leaves_list(hierarchy.linkage(found.cluster_centers_, "average", optimal_ordering=True))
    return 1 + np.argsort(order)[found.labels_]
