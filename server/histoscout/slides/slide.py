"""A slide in QuPath's frame: full-resolution pixels, counted from the corner of the scanned area."""

from pathlib import Path
from typing import Self

from histoscout.errors import InvalidInput, NoPixelSize, one_line
from histoscout.slides.geometry import Box
from histoscout.slides.info import SlideInfo
from histoscout.slides.readers import Reader, open_reader
from histoscout.slides.view import View

MPP_RANGE = (0.02, 10.0)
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
                return View(self.reader, self.name, offered)
        return View(self.reader, self.name, wanted)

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
