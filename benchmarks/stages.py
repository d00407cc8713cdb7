"""Show where the time of `histoscout tissue` goes, beside the least that its two large parts could take.

python benchmarks/stages.py SLIDE
"""

import sys
import time

ends = {"": time.perf_counter()}


def mark(stage: str, done: float = 1) -> None:
    ends[stage] = time.perf_counter()


def main(path: str) -> None:
    import numpy as np

    from histoscout.models.predictor import load_predictor
    from histoscout.models.store import load_model
    from histoscout.parallel import map_in_threads
    from histoscout.slides.slide import open_slide
    from histoscout.tissue import classify_tissue

    mark("Importing")
    predictor = load_predictor(load_model(), "cpu")
    mark("Loading the runtime and the model")
    area_mm2 = classify_tissue(path, device="cpu", progress=mark).summary.tissue_mm2
    for stage, seconds in zip(list(ends)[1:], np.diff(list(ends.values())), strict=True):
        print(f"{stage}: {seconds:.2f} s")

    with open_slide(path) as slide:
        view, block = slide.base_view(), np.zeros((1, 2048, 2048, 3), np.uint8)
        boxes = list(view.box.tiles(2048))
        for name, work, pixels in (
            ("The network", lambda _: predictor.trunk(block).size, len(boxes) * 2048**2),
            ("Decoding", lambda box: view.read(box).size, view.box.area),
        ):
            start = time.perf_counter()
            sum(map_in_threads(work, boxes))
            seconds = (time.perf_counter() - start) / pixels * area_mm2 * 1e6
            print(f"{name} alone, on just {area_mm2:.0f} mm²: {seconds:.2f} s")


main(sys.argv[1])
