"""Choose the patches that a slide-level model gets to see: tissue without artifacts or fat, from usable slides.

python examples/filter_patches.py RESULTS
"""

import sys
from pathlib import Path

from histoscout.cohort.bags import PAPER_BAGS, Patching, TissueRaster
from histoscout.cohort.stored import stored_results
from histoscout.results import Summary

patching = Patching(size_px=224, magnification=20, min_tissue=0.6)
for result in stored_results(Path(sys.argv[1])):
    if not isinstance(result.tissue, Summary) or result.areas(result.tissue).usable < 0.1:
        print(f"{result.name}: left out")
        continue
    raster = TissueRaster(result.regions(result.tissue), result.tissue.slide)
    bag = raster.bag(PAPER_BAGS["no-artifacts-no-fat"], patching)  # bag.corners are for OpenSlide's read_region
    print(f"{result.name}: {len(bag.corners)} patches, dropped {bag.dropped}")
