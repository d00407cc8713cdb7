"""Train MMO-Net as its paper has it: a binary model of DenseNet-121s for each organ."""

import hashlib
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

import numpy as np
import safetensors.torch
import torch

from histoscout.arrays import Ints
from histoscout.errors import InvalidInput
from histoscout.home import home
from histoscout.learning import augment
from histoscout.learning.loop import Item, Run, Schedule, fit
from histoscout.learning.organs.sources import OutlinedSlide
from histoscout.learning.organs.training import Settings, Trained, with_organs
from histoscout.learning.organs.truth import Truth, deal_cases, read_truth
from histoscout.models.card import Card, DenseNet, PatchScan
from histoscout.models.imagenet import DENSENET121, imagenet_source, imagenet_weights
from histoscout.models.predictor import uses_cuda
from histoscout.organs.map_organs import survey_cells
from histoscout.organs.scorer import input_views
from histoscout.organs.tile_sets import TILE_PX, OrganNetwork, TileSetScorer, network_file, read_tile_set, tile_boxes
from histoscout.progress import Progress
from histoscout.slides.view import View

_CELL_UM = 448  # a tile at 5x
_STEPS, _BATCH, _LEARNING_RATE = 2000, 16, 1e-4
_VALIDATION_PARTS, _VALIDATION_ITEMS = 10, 64

Cells = list[tuple[list[View], Ints]]
"""For each slide, its views and the rows and columns of some of its cells."""


class PaperTrainer:
    def __init__(self, slides: list[OutlinedSlide], settings: Settings, progress: Progress) -> None:
        self._settings, self._progress = settings, progress
        cell_px = round(_CELL_UM / settings.inputs[0].mpp)
        self._card = Card(
            name="draft",
            task="organs",
            description="",
            classes=(),
            inputs=settings.inputs,
            scan=PatchScan(cell_px, max(0, TILE_PX - cell_px) // 2),
            trunk=DenseNet(),
            cpu_precision="fp32",
            training_data=(imagenet_source(DENSENET121),),
            terms="Those of its training data.",
        )
        self._truths: dict[OutlinedSlide, Truth] = {}
        for done, slide in enumerate(slides):
            progress("Reading outlines", done / len(slides))
            with slide.open() as opened:
                self._truths[slide] = read_truth(slide, survey_cells(opened, self._card)[0], self._card)

    def train(self, slides: list[OutlinedSlide], organs: list[str]) -> Trained:
        card, parts = (
            with_organs(self._card, slides, organs, self._settings),
            deal_cases(slides, _VALIDATION_PARTS, np.random.default_rng(self._settings.seed)),
        )
        networks, notes, checkpoints = {}, [], []
        with ExitStack() as stack:
            views = {slide: input_views(stack.enter_context(slide.open()), card) for slide in slides}
            for organ in organs:
                sides = partial(self._sides, views, organ)
                learning, checking = (
                    sides([s for s in slides if bool(parts[s.case]) == side]) for side in (True, False)
                )
                if not (all(learning) and all(checking)):
                    learning, checking = sides(slides), []
                    notes.append(
                        f"{organ} has too few cases to keep a tenth for validation, so its last weights are kept."
                    )
                if not all(learning):
                    raise InvalidInput(
                        f"{organ} needs whole tiles both of it and of tissue that is known not to be it."
                    )
                key = repr(
                    [
                        card,
                        self._settings,
                        organ,
                        [
                            (s.used, s.complete, sorted(s.holds or ()), [o.geometry.wkb for o in s.outlines])
                            for s in slides
                        ],
                    ]
                )
                checkpoints.append(home() / "checkpoints" / f"organ-{hashlib.sha256(key.encode()).hexdigest()[:16]}.pt")
                networks[organ] = self._fit(
                    learning, checking, Run(checkpoints[-1], self._settings.device, self._progress)
                )
        for checkpoint in checkpoints:
            checkpoint.unlink()
        return Trained(TileSetScorer(card, networks, "cuda" if uses_cuda(self._settings.device) else "cpu"), notes)

    def files(self, trained: Trained) -> dict[str, bytes]:
        assert isinstance(trained.scorer, TileSetScorer)
        return {
            network_file(n): safetensors.torch.save({k: v.cpu().contiguous() for k, v in network.state_dict().items()})
            for n, network in enumerate(trained.scorer.networks.values())
        }

    def _sides(
        self, views: dict[OutlinedSlide, list[View]], organ: str, slides: Sequence[OutlinedSlide]
    ) -> list[Cells]:
        """The cells that are not the organ, and those that are."""
        masks = {slide: self._truths[slide].sides(self._truths[slide].cells, organ) for slide in slides}
        return [[(views[s], np.argwhere(masks[s][n])) for s in slides if masks[s][n].any()] for n in (1, 0)]

    def _fit(self, learning: list[Cells], checking: list[Cells], run: Run) -> OrganNetwork:
        torch.manual_seed(self._settings.seed)
        network, weights = OrganNetwork(self._card), imagenet_weights(DENSENET121)
        for branch in network.branches:
            branch.load_state_dict({k.removeprefix("features."): v for k, v in weights.items() if "features." in k})
        checks = [partial(self._item, checking, False, n) for n in range(_VALIDATION_ITEMS if checking else 0)]
        schedule = Schedule(self._settings.steps or _STEPS, _BATCH, _LEARNING_RATE, plain=True)
        fit(network, partial(self._item, learning, True), schedule, run, checks)
        return network

    def _item(self, sides: list[Cells], varied: bool, index: int) -> Item:
        """Both sides come equally often, and so does each slide within a side."""
        rng, side = np.random.default_rng([self._settings.seed, index]), index % 2
        views, cells = sides[side][int(rng.integers(len(sides[side])))]
        row, column = cells[rng.integers(len(cells))]
        tiles = read_tile_set(views, tile_boxes(self._card, column, row))
        if varied:
            tiles = np.rot90(augment.vary_alike(list(tiles), rng), int(rng.integers(4)), (1, 2))[
                :, :: rng.choice([1, -1])
            ]
        return tiles, np.eye(2, dtype=np.float32)[side]
