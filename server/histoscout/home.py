"""The per-user folder for models, the token and caches."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("HISTOSCOUT_HOME") or platformdirs.user_data_dir("histoscout", False)).expanduser()


def cache() -> Path:
    """For what can be made again. Deleting it loses nothing."""
    return home() / "cache"
