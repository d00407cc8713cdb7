"""Classify a slide in this process, and list its largest artifacts.

python examples/python_api.py SLIDE
"""

import sys

from histoscout.annotations.features import read_regions
from histoscout.results import Output
from histoscout.tissue import classify_tissue

result = classify_tissue(sys.argv[1], outputs=[Output.POLYGONS])
print(f"{result.summary.usable_mm2:.1f} mm² usable")
for region in [region for region in read_regions(result.files[Output.POLYGONS]) if region.kind][:5]:
    spot = region.polygon.representative_point()
    print(f"{region.kind} at x {spot.x:.0f}, y {spot.y:.0f}")
