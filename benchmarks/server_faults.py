"""Put a server on loopback under load, or kill it while it writes labels.

python -m benchmarks.server_faults load|kills
"""

import json
import os
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import grpc
import numpy as np
import shapely

from histoscout import errors
from histoscout.labels.store import load_labels
from histoscout.rpc.client import Client
from histoscout.slides.synthetic import draw_slide, write_svs
from tests.helpers import api, last, running_server, tree_megabytes, write_cohort

CLIENTS, REQUESTS, KILLS = 16, 2000, 50


class GiveUp(Exception):
    pass


def load(work: Path) -> None:
    drawing = draw_slide()
    slides = sorted(write_cohort(work, drawing, 6).rglob("*.svs"))
    (work / "broken.svs").write_text("not a slide")

    def give_up(stage: str, done: float) -> None:
        if stage != "Waiting" or random.random() < 0.3:
            raise GiveUp

    good = [
        lambda c, n: c.classify_tissue(slides[n]),
        lambda c, n: c.classify_tissue(slides[n], region=shapely.box(100, 100, 400, 400)),
        lambda c, n: c.find_organs(slides[n], expected="liver") if n < 2 else c.list_models(),
        lambda c, n: c.describe_slide(slides[n]),
        lambda c, n: [max(p, key=p.get) for p in c.classify_patches([drawing[800:928, 300 * n : 300 * n + 128]])],
    ]
    bad = [
        (GiveUp, lambda c, n: c.classify_tissue(slides[n], progress=give_up)),
        (GiveUp, lambda c, n: c.find_organs(slides[n], progress=give_up)),
        (errors.SlideUnreadable, lambda c, n: c.classify_tissue(work / "broken.svs")),
        (errors.InvalidInput, lambda c, n: c.classify_tissue(slides[n], region=shapely.box(-9, -9, -1, -1))),
        (errors.InvalidInput, lambda c, n: c.classify_patches([np.zeros((1, 1, 3), np.uint8)])),
    ]
    with running_server() as server:
        with Client(server.address) as alone:
            right = [[call(alone, n) for n in range(len(slides))] for call in good]
        memory, processes = [], {child.pid for child in server.process.children()}

        def ask(number: int) -> list[str]:
            rng, outcomes = random.Random(number), []
            with Client(server.address) as client:
                for turn in range(REQUESTS // CLIENTS):
                    kind, n = rng.randrange(len(good)), rng.randrange(len(slides))
                    expected, call = bad[kind] if rng.random() < 0.1 else (None, good[kind])
                    try:
                        outcomes.append("right" if call(client, n) == right[kind][n] and not expected else "WRONG")
                    except (GiveUp, errors.HistoScoutError) as error:
                        outcomes.append("cancelled or refused" if type(error) is expected else repr(error))
                    if not number and turn % 25 == 20:
                        memory.append(round(tree_megabytes(server.process)))
            return outcomes

        began = time.monotonic()
        with ThreadPoolExecutor(CLIENTS) as pool:
            print(Counter(outcome for outcomes in pool.map(ask, range(CLIENTS)) for outcome in outcomes))
        print(f"{time.monotonic() - began:.0f} s; MB along it: {memory}")
        print("The same workers:", processes == {child.pid for child in server.process.children()})


def kills(work: Path) -> None:
    write_svs(slide := work / "a.svs", draw_slide(), 1.0)
    acknowledged, rng = set(), random.Random(0)
    for life in range(KILLS):
        with running_server() as server, api(server) as call, suppress(grpc.RpcError):

            def kill(process=server.process) -> None:
                for each in [*process.children(), process]:
                    each.kill()

            for turn in range(10_000):
                point, reviewer = [rng.randrange(3000), rng.randrange(2000)], f"{life}-{turn}"
                feature = {"type": "Feature", "properties": {"classification": "Stroma"}}
                text = json.dumps(feature | {"geometry": {"type": "Point", "coordinates": point}})
                sender = {"label_set": "default", "reviewer": reviewer, "source": "benchmark"}
                last(call("SendCorrections", slide={"path": str(slide)}, sender=sender, objects_geojson=text))
                acknowledged.add((reviewer, *point))
                if not turn:
                    threading.Timer(rng.uniform(0, 0.2), kill).start()
    stored = {(it.reviewer, *it.label.geometry.coords[0]) for labels in load_labels().values() for it in labels}
    print(f"{KILLS} kills: {len(acknowledged)} labels acknowledged, {len(acknowledged - stored)} of them lost")


with tempfile.TemporaryDirectory() as folder:
    os.environ["HISTOSCOUT_HOME"] = folder
    {"load": load, "kills": kills}[sys.argv[1]](Path(folder))
