"""Check a study's slides against its manifest, and list those that someone should look at.

python examples/organ_check.py STUDY.csv

The manifest has the columns slide, with paths from its own folder, and organs.
"""

import sys
from pathlib import Path

from histoscout.cohort.listing import list_slides
from histoscout.errors import HistoScoutError
from histoscout.organs.job import find_organs
from histoscout.organs.study import Study

manifest = Path(sys.argv[1])
for slide, expected in Study.of_manifest(manifest, list_slides([], manifest).names).expected.items():
    try:
        check = find_organs(slide, expected=expected).summary.check
        if check and check.verdict != "match":
            print(f"{slide.name}: {check.verdict}.", *check.sentences())
    except HistoScoutError as error:
        print(f"{slide.name}: failed. {error}")
