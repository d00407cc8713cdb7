"""A slide in QuPath's frame: full-resolution pixels, counted from the corner of the scanned area."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Self

from histoscout.errors import InvalidInput, NoPixelSize, one_line
from histoscout.slides.damage import Guarded
from histoscout.slides.formats import open_reader
from histoscout.slides.geometry import Box
from histoscout.slides.info import SlideInfo
from histoscout.slides.readers import Reader
from histoscout.slides.view import View

MPP_RANGE = (0.02, 10.0)
MAX_SIDE_PX = 1_000_000
MAX_AREA_MM2 = 6000  # a 2 x 3 inch slide has 3,871


class Slide:
    def __init__(self, reader: Reader, name: str, mpp: tuple[float, float] | None = None) -> None:
        self.reader = reader
        self.name = name
        self.mpp = plausible_mpp(name, reader.mpp, mpp)
        bounds = reader.bounds
        self.box = Box(0, 0, bounds.width, bounds.height)
        source = "file" if mpp is None else "user"
        self.info = SlideInfo(
            name, reader.fingerprint, bounds.width, bounds.height, *self.mpp, source, bounds.x, bounds.y
        )
        if max(bounds.width, bounds.height) > MAX_SIDE_PX:
            raise InvalidInput(f"{name} is over {MAX_SIDE_PX:,} pixels across, which no slide is. Check the file.")
        if self.to_mm2(self.box.area) > MAX_AREA_MM2:
            raise InvalidInput(
                f"At {self.mpp[0]:.4g} µm/px, {name} covers {self.to_mm2(self.box.area):,.0f} mm², more than any "
                f"glass slide (the limit is {MAX_AREA_MM2:,}). Give the right pixel size with --mpp."
            )

    def to_mm2(self, area_px: float) -> float:
        return area_px * self.mpp[0] * self.mpp[1] / 1e6

    def view(self, mpp: float, tolerance: float = 0.0) -> View:
        """The slide at `mpp` µm/px.

        With a tolerance, the scale may be off by that share if a whole reduction of a stored level then
        serves. That is faster and sharper than interpolating.
        """
        wanted = mpp / self.mpp[0], mpp / self.mpp[1]
        for level in reversed(self.reader.levels):
            whole = max(1, round(wanted[0] / level.downsample[0]))
            offered = level.downsample[0] * whole, level.downsample[1] * whole
            if all(abs(offer / want - 1) <= tolerance for offer, want in zip(offered, wanted, strict=True)):
                return View(self.reader, offered)
        return View(self.reader, wanted)

    def base_view(self) -> View:
        """About 1 µm/px: the scale of stored labels, and the one that organ models read reductions of."""
        return self.view(1.0, 0.1)

    def forgiving(self) -> AbstractContextManager[None]:
        """Within this, a damaged tile is no error. Whoever uses it reports `unreadable` and `damage_notes`."""
        return self.reader.forgiving() if isinstance(self.reader, Guarded) else nullcontext()

    def unreadable(self) -> list[Box]:
        lost = self.reader.lost if isinstance(self.reader, Guarded) else ()
        return [box.within(self.reader.bounds) for box in lost]

    def damage_notes(self) -> list[str]:
        if boxes := self.unreadable():
            area = self.to_mm2(sum(box.area for box in boxes))
            return [f"The file is damaged, and {area:.2f} mm² of it is unreadable. Copy it again, or scan again."]
        if isinstance(self.reader, Guarded) and any(self.reader.damaged):
            return ["The file has damaged tiles. A finer level stood in for them, but other programs may fail on it."]
        return []

    def close(self) -> None:
        self.reader.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_slide(path: Path | str, mpp: float | tuple[float, float] | None = None) -> Slide:
    """Open a slide file. `mpp`, in µm/px, wins over the pixel size that the file states."""
    path = Path(path)
    reader = open_reader(path)
    try:
        return Slide(reader, one_line(path.name), mpp if mpp is None or isinstance(mpp, tuple) else (mpp, mpp))
    except BaseException:
        reader.close()
        raise


def plausible_mpp(
    name: str, stated: tuple[float, float] | None, given: tuple[float, float] | None
) -> tuple[float, float]:
    advice = "Give it in µm/px with --mpp (about 0.25 at 40x, 0.5 at 20x)."
    mpp = given or stated
    if mpp is None:
        raise NoPixelSize(f"{name} does not state its pixel size. {advice}")
    for value in mpp:
        if not MPP_RANGE[0] <= value <= MPP_RANGE[1]:
            raise (InvalidInput if given else NoPixelSize)(
                f"The pixel size of {name}, {value:.4g} µm/px, is outside the {MPP_RANGE[0]:g} to "
                f"{MPP_RANGE[1]:g} that HistoScout can use. {advice}"
            )
    return float(mpp[0]), float(mpp[1])
