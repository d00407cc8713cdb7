"""Put the scripts into a QuPath user directory, and take them out again.

scripts/HistoScout/   what the script menu lists
histoscout/           the shared client, its jars, the API's description, and how to start a server
"""

import hashlib
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from histoscout import __version__
from histoscout.classes import COLORS, LABEL_CLASSES
from histoscout.files import to_json, write_files, writing_to
from histoscout.home import home
from histoscout.organs.names import organ_colors, parse_organs
from histoscout.qupath.jars import JARS, get_jar
from histoscout.v1 import histoscout_pb2 as pb

QUPATH_VERSIONS = ("0.5", "0.6", "0.7")
MENU, SUPPORT = Path("scripts/HistoScout"), Path("histoscout")
_RECORD = SUPPORT / "install.json"
_PAPERS_ORGANS = "L-K-LN-T-PT-UB-SG"


class _Record(msgspec.Struct):
    version: str
    stamp: str
    """Changes with any file, so that a running QuPath loads an upgrade."""
    python: str
    home: str
    classes: dict[str, tuple[int, int, int]]
    organs: dict[str, tuple[int, int, int]]
    files: list[str]


def default_user_dirs() -> list[Path]:
    """The user directory that each version of QuPath suggests. We cannot know which the user has."""
    return [Path.home() / "QuPath" / f"v{version}" for version in QUPATH_VERSIONS]


def install(user_dirs: Sequence[Path], jar_folder: Path | None = None, repository: str | None = None) -> None:
    """Installs or upgrades. Nothing is written until every jar has been checked."""
    have = [user_dir / SUPPORT / "jars" for user_dir in user_dirs]
    files = {SUPPORT / "jars" / jar.name: get_jar(jar, have, jar_folder, repository) for jar in JARS}
    for source in sorted(_scripts().rglob("*.groovy")):
        name = source.relative_to(_scripts())
        files[MENU / name if len(name.parts) == 1 else SUPPORT.joinpath(*name.parts[1:])] = source.read_bytes()
    pb.DESCRIPTOR.CopyToProto(api := FileDescriptorProto())
    files[SUPPORT / "api.pb"] = api.SerializeToString()
    stamp = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    classes, organs = {name: COLORS[name] for name in LABEL_CLASSES}, organ_colors(parse_organs(_PAPERS_ORGANS))
    names = [name.as_posix() for name in files]
    record = _Record(__version__, stamp, sys.executable, str(home().absolute()), classes, organs, names)
    files[_RECORD] = to_json(record)
    for user_dir in user_dirs:
        stale = set(_installed_files(user_dir)) - {user_dir / name for name in files}
        with writing_to(user_dir):
            for name, content in files.items():
                path = user_dir / name
                if not (path.is_file() and path.read_bytes() == content):  # on Windows, QuPath locks the jars
                    write_files(path.parent, {path.name: content})
        for path in stale:
            with suppress(OSError):  # an old jar that is still locked does no harm
                path.unlink()


def uninstall(user_dir: Path) -> bool:
    """Return whether there was an installation. Scripts that the user put beside ours stay."""
    if not (files := _installed_files(user_dir)):
        return False
    with writing_to(user_dir):
        for path in files:
            path.unlink(missing_ok=True)
        (user_dir / _RECORD).unlink()
    for folder in (SUPPORT / "jars", SUPPORT / "src", SUPPORT, MENU):
        with suppress(OSError):  # it is not empty
            (user_dir / folder).rmdir()
    return True


def _installed_files(user_dir: Path) -> list[Path]:
    try:
        names = msgspec.json.decode((user_dir / _RECORD).read_bytes())["files"]
    except (OSError, msgspec.DecodeError, KeyError):
        return []
    return [user_dir / name for name in names]


def _scripts() -> Path:
    """A wheel has the scripts in this package. An editable install uses the checkout's."""
    shipped = Path(__file__).parent / "scripts"
    return shipped if shipped.is_dir() else Path(__file__).parents[3] / "qupath_scripts"
