from types import SimpleNamespace

import pytest

from tests.helpers import histoscout, write_cohort


@pytest.fixture(scope="session")
def cohort(drawing, tmp_path_factory):
    """Twelve slides, two of them broken, and the results of an unbroken run."""
    root = tmp_path_factory.mktemp("cohort")
    slides = write_cohort(root / "slides", drawing, 12, broken=(2, 7))
    return SimpleNamespace(slides=slides, out=root / "out", run=histoscout("tissue", slides, "--out", root / "out"))
