"""How long work reports to its caller."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Called with a stage's name and the share of that stage that is done. Raising in it stops the work."""


def no_progress(stage: str, done: float) -> None:
    """Ignore the report."""
