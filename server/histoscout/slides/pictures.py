"""PNG and JPEG files, which can only be decoded whole."""

from pathlib import Path

from PIL import Image, JpegImagePlugin, PngImagePlugin

from histoscout.arrays import Pixels
from histoscout.errors import InvalidInput, NotBrightfield
from histoscout.slides.geometry import Box
from histoscout.slides.readers import Level, Reader, on_glass

PICTURE_KINDS = {".png": PngImagePlugin.PngImageFile} | dict.fromkeys([".jpg", ".jpeg"], JpegImagePlugin.JpegImageFile)
MAX_WHOLE_PIXELS = 200_000_000


def refuse_large_piece(name: str, pixels: int) -> None:
    if pixels > MAX_WHOLE_PIXELS:
        raise InvalidInput(
            f"{name} has {pixels / 1e6:,.0f} megapixels in one piece, and the limit is {MAX_WHOLE_PIXELS // 10**6}. "
            "Save it as a tiled TIFF."
        )


class PictureReader(Reader):
    """A picture's dpi is for printing, so it has no pixel size."""

    mpp: tuple[float, float] | None = None

    def __init__(self, path: Path, fingerprint: str) -> None:
        with PICTURE_KINDS[path.suffix.lower()](path) as image:  # `Image.open` has a lower limit of its own
            refuse_large_piece(path.name, image.width * image.height)
            if image.mode not in ("RGB", "RGBA", "P"):
                raise NotBrightfield(f"{path.name} is not an RGB picture. HistoScout reads brightfield H&E in colour.")
            image.load()
        self._image: Image.Image = image
        self.bounds, self.openslide_sizes, self.fingerprint = Box(0, 0, *image.size), (image.size,), fingerprint
        self.levels = [Level(self.bounds, (1, 1))]

    def read(self, level: int, box: Box) -> Pixels:
        return on_glass(self._image.crop(box.edges).convert("RGBA"))

    def close(self) -> None:
        self._image.close()
