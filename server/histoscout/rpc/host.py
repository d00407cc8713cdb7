"""What a task needs to know of the server that runs it, and how it opens a request's slide."""

import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from histoscout.errors import InvalidInput, ModelNotFound
from histoscout.files import writing_to
from histoscout.home import home
from histoscout.models.card import Device, Task
from histoscout.models.predictor import Predictor, load_predictor
from histoscout.models.store import Model, load_model, model_folders
from histoscout.rpc.access import permitted_slide
from histoscout.slides.slide import Slide, open_slide
from histoscout.slides.uploads import Upload, open_upload
from histoscout.v1 import histoscout_pb2 as pb

_ABANDONED_S = 24 * 3600


@dataclass(frozen=True)
class Host:
    device: Device
    uploads: Path
    slide_folders: tuple[Path, ...]
    """Resolved. With none, the server reads whatever its user can."""

    def model(self, name: str, task: Task = "tissue") -> Model:
        if not self.slide_folders or not name:
            return load_model(name, task)
        if name not in (stored := {folder.name: folder for folder in model_folders()}):
            raise ModelNotFound(f"This server has no model '{name}'. Name one of: {', '.join(stored)}.")
        return load_model(stored[name], task)

    def predictor(self, model: str, fp32: bool = False) -> Predictor:
        return load_predictor(self.model(model), self.device, fp32)

    def open(self, source: pb.SlideSource) -> Slide:
        size, upload = source.pixel_size, source.upload
        mpp = (size.width_um, size.height_um or size.width_um) if source.HasField("pixel_size") else None
        if source.HasField("upload"):
            return open_upload(self.uploads, upload.name, upload.fingerprint, (upload.width_px, upload.height_px), mpp)
        if not Path(source.path).is_absolute():
            raise InvalidInput(f"'{source.path}' is not an absolute path on the server. Give the slide's whole path.")
        return open_slide(permitted_slide(source.path, self.slide_folders) if self.slide_folders else source.path, mpp)

    def upload(self, source: pb.SlideSource) -> Upload:
        if source.HasField("upload") and isinstance(reader := self.open(source).reader, Upload):
            return reader
        raise InvalidInput("Only an upload has tiles to send. Set the slide's upload field.")


@contextmanager
def new_host(device: Device, slide_folders: Sequence[Path]) -> Iterator[Host]:
    """Uploaded pixels lie in a private folder that goes when the server stops, or a day after it was killed."""
    root = home() / "uploads"
    with writing_to(root):
        root.chmod(0o700)
        for left in root.iterdir():
            if time.time() - left.stat().st_mtime > _ABANDONED_S:
                shutil.rmtree(left, ignore_errors=True)
        folder = tempfile.TemporaryDirectory(dir=root, ignore_cleanup_errors=True)
    with folder:
        yield Host(device, Path(folder.name), tuple(path.resolve() for path in slide_folders))
