"""A model's card: what it reads, what it says, and where it came from."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from histoscout.classes import LABEL_CLASSES
from histoscout.errors import ModelInvalid
from histoscout.files import Versioned

FORMAT_VERSION = 1
NAME_PATTERN = r"\A[A-Za-z0-9]([A-Za-z0-9._-]{0,62}[A-Za-z0-9])?\Z"

Task = Literal["tissue", "organs"]
Device = Literal["auto", "cpu", "cuda"]
Positive = Annotated[float, Meta(gt=0)]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Input(Record, frozen=True):
    """RGB at `mpp` µm/px, scaled to 0..1, less `mean`, over `std`."""

    mpp: Annotated[float, Meta(ge=0.1, le=64)]
    mean: tuple[float, float, float]
    std: tuple[Positive, Positive, Positive]


class DenseScan(Record, frozen=True, tag="dense", tag_field="mode"):
    """The trunk runs over large blocks and describes every cell. It needs `halo_px` of context around them."""

    cell_px: Annotated[int, Meta(ge=16, le=128, multiple_of=16)]
    halo_px: Annotated[int, Meta(ge=0, le=512)]

    def __post_init__(self) -> None:
        if self.halo_px % self.cell_px:
            raise ValueError("halo_px must be a multiple of cell_px")


class PatchScan(Record, frozen=True, tag="patch", tag_field="mode"):
    """The trunk sees one patch at a time: each is a cell with `halo_px` on every side."""

    cell_px: Annotated[int, Meta(ge=16, le=512)]
    halo_px: Annotated[int, Meta(ge=0, le=512)]

    @property
    def patch_px(self) -> int:
        return self.cell_px + 2 * self.halo_px


Scan = DenseScan | PatchScan


class ResNet(Record, frozen=True, tag="resnet", tag_field="architecture"):
    """A ResNet of basic blocks with this many in each stage. ResNet18 is (2, 2, 2, 2)."""

    stages: Annotated[tuple[Annotated[int, Meta(ge=1, le=8)], ...], Meta(min_length=2, max_length=4)]
    stem_stride: Literal[2, 4] = 2
    """That of the first convolution. With 4 it still sees every pixel, and all layers cost a quarter."""

    @property
    def stride_px(self) -> int:
        return self.stem_stride << len(self.stages)

    @property
    def features(self) -> int:
        return 32 << len(self.stages)


class DenseNet(Record, frozen=True, tag="densenet121", tag_field="architecture"):
    """DenseNet-121. A dense model has the first three of its four blocks."""

    @property
    def features(self) -> int:
        return 1024


class OrganRule(Record, frozen=True):
    """An organ is present where its regions of at least this confidence add up to this area."""

    min_area_mm2: Positive
    min_confidence: Annotated[float, Meta(ge=0, le=1)]
    starter: bool = False
    """Whether its head is the bundled one."""


class Source(Record, frozen=True):
    name: str
    credit: str
    terms: str


OWN_LABELS = Source("The labels that the lineage lists", "Their makers", "Their makers'")
RESEARCH_ONLY = "For research, not diagnosis."


class Metric(Record, frozen=True):
    name: str
    value: float
    method: str


class LabelsUsed(Record, frozen=True):
    source: str
    """A label set, or a folder of tiles."""
    count: int
    slide: str | None = None
    """Its fingerprint. A slide's name can identify a patient, and models get shared."""
    revision: int | None = None


class Lineage(Record, frozen=True):
    parent: str | None
    parent_fingerprint: str | None
    recipe: str
    seed: int
    labels: tuple[LabelsUsed, ...]


class Card(Record, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    name: Annotated[str, Meta(pattern=NAME_PATTERN)]
    task: Task = "tissue"
    description: str
    classes: Annotated[tuple[str, ...], Meta(min_length=1, max_length=200)]
    organs: dict[str, OrganRule] = {}
    inputs: Annotated[tuple[Input, ...], Meta(min_length=1, max_length=4)]
    scan: Scan
    """In the pixels of the first input. The others have the same cells on the slide."""
    trunk: ResNet | DenseNet
    cpu_precision: Literal["int8", "fp32"]
    training_data: tuple[Source, ...]
    lineage: Lineage | None = None
    metrics: tuple[Metric, ...] = ()
    limits: tuple[str, ...] = ()
    terms: str
    sha256: dict[Annotated[str, Meta(pattern=NAME_PATTERN)], str] = {}

    def __post_init__(self) -> None:
        if self.task == "organs":
            if tuple(self.organs) != self.classes:
                raise ValueError("organs must have a rule for each class, in order")
            if any(i.mpp % 1 or self.cell_um % i.mpp or self.cell_um % 16 for i in self.inputs):
                raise ValueError("a cell must be whole pixels of each input, and a multiple of 16 µm")
            return
        if not 2 <= len(set(self.classes) & set(LABEL_CLASSES)) == len(self.classes):
            raise ValueError(f"classes must be distinct, and two or more of {', '.join(LABEL_CLASSES)}")
        if len(self.inputs) > 1 or not isinstance(self.trunk, ResNet) or self.scan.cell_px % 16:
            raise ValueError("a tissue model has one input, a ResNet, and cells of a multiple of 16 pixels")
        if isinstance(self.scan, DenseScan) and self.scan.cell_px < self.trunk.stride_px:
            raise ValueError("cell_px must be at least the trunk's stride")

    @property
    def cell_um(self) -> int:
        return round(self.scan.cell_px * self.mpp)

    @property
    def mpp(self) -> float:
        return self.inputs[0].mpp


def parse_card(text: bytes, where: str) -> Card:
    try:
        version = msgspec.json.decode(text, type=Versioned).format_version
        if version > FORMAT_VERSION:
            raise ModelInvalid(f"{where} was made by a newer HistoScout (format {version}). Upgrade HistoScout.")
        return msgspec.json.decode(text, type=Card)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ModelInvalid(f"{where} is not a valid model card: {error}. Restore the model's folder.") from error
