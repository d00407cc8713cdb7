"""Where models live. A model is a folder that never changes once it has its name."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from histoscout.errors import InvalidInput, ModelExists, ModelInvalid, ModelNotFound
from histoscout.files import to_json, writing_to
from histoscout.home import home
from histoscout.models.card import NAME_PATTERN, Card, Task, parse_card

DEFAULT_MODELS = {"tissue": "tissue-v1", "organs": "organs-starter-v1"}
BUNDLED = Path(__file__).parent / "bundled"

CARD = "card.json"
TRUNK_WEIGHTS = "trunk.safetensors"
TRUNK_GRAPH = "trunk-cpu.xml"
TRUNK_GRAPH_WEIGHTS = "trunk-cpu.bin"
HEAD_WEIGHTS = "head.safetensors"
KIND_WEIGHTS = "artifact-kinds.safetensors"
REFERENCE = "reference.safetensors"


@dataclass(frozen=True)
class Model:
    folder: Path
    card: Card
    fingerprint: str
    """Changes with anything in the folder, because the card lists the checksums of the other files."""

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == BUNDLED

    def read(self, name: str) -> bytes:
        content = _read(self.folder / name)
        if hashlib.sha256(content).hexdigest() != self.card.sha256.get(name):
            raise ModelInvalid(f"{self.folder / name} does not match the model's card. Restore the folder.")
        return content


def user_store() -> Path:
    return home() / "models"


def load_model(name_or_folder: str | Path | None = None, task: Task = "tissue") -> Model:
    model = find_model(name_or_folder or DEFAULT_MODELS[task])
    if model.card.task != task:
        raise ModelNotFound(f"{name_or_folder} is a model for {model.card.task}. Name one for {task}.")
    return model


def find_model(wanted: str | Path) -> Model:
    """Find a bundled model, one in the user's store, or a folder, in that order."""
    folders = [Path(wanted).absolute()]
    if isinstance(wanted, str) and re.match(NAME_PATTERN, wanted):
        folders = [BUNDLED / wanted, user_store() / wanted, *folders]
    for folder in folders:
        if os.path.isfile(folder / CARD):
            text = _read(folder / CARD)
            return Model(folder, parse_card(text, str(folder / CARD)), hashlib.sha256(text).hexdigest()[:32])
    known = ", ".join(folder.name for folder in model_folders())
    raise ModelNotFound(f"There is no model '{wanted}'. Name a model's folder, or one of: {known}.")


def model_address(model: Path | str | None) -> str:
    """How to name a model to another process, which works in another folder. The default model is ""."""
    with suppress(ModelNotFound):  # a server may have it all the same
        if model and (folder := find_model(model).folder).parent not in (BUNDLED, user_store()):
            return str(folder)
        if isinstance(model, Path):
            return model.name
    return str(model or "")


def list_models() -> list[Model]:
    """The bundled models, then the user's. One with a damaged card is left out: naming it says what is wrong."""
    models = []
    for folder in model_folders():
        try:
            models.append(find_model(folder))
        except ModelInvalid:
            continue
    return models


def check_new_name(name: str) -> None:
    if not re.match(NAME_PATTERN, name):
        raise InvalidInput(f"'{name}' cannot name a model. Use up to 64 letters and digits, with . _ - between.")
    if name.lower() in (folder.name.lower() for folder in model_folders()):
        raise ModelExists(f"There is already a model '{name}', and models never change. Choose another name.")


def save_model(card: Card, files: dict[str, bytes], store: Path) -> Model:
    """Add a model to a store in one step: it is either whole or not there."""
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    files = files | {CARD: to_json(msgspec.structs.replace(card, sha256=checksums))}
    with writing_to(store), tempfile.TemporaryDirectory(prefix=".partial-", dir=store) as scratch:
        draft = Path(scratch) / card.name
        draft.mkdir()
        for name, content in files.items():
            with (draft / name).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        draft.rename(store / card.name)
    return find_model(store / card.name)


def model_folders() -> list[Path]:
    return [card.parent for store in (BUNDLED, user_store()) for card in sorted(store.glob(f"*/{CARD}"))]


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise ModelInvalid(f"Cannot read {path}: {error.strerror}. Restore the model's folder.") from error
