"""The secret that a server demands. It lies in a file that only its user can read."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

from histoscout.files import writing_to
from histoscout.home import home


def token_path() -> Path:
    return home() / "token"


def read_token() -> str:
    """The user's token, or nothing if no server has made one."""
    try:
        return token_path().read_text("ascii").strip()
    except (OSError, UnicodeDecodeError):
        return ""


def ensure_token() -> str:
    """Make a token if there is none, or if other users could have read it."""
    path = token_path()
    with writing_to(path.parent), FileLock(path.with_suffix(".lock")):
        if not read_token() or (os.name == "posix" and path.stat().st_mode & 0o077):
            with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:  # mode 0600
                draft.write(secrets.token_urlsafe(32))
            Path(draft.name).replace(path)
        return read_token()
