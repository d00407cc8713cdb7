"""Train heads for the default form. The trunk is never trained, so organs can be added one at a time."""

from collections import Counter

import msgspec
import numpy as np

from histoscout.arrays import Ints
from histoscout.errors import InvalidInput
from histoscout.learning.organs.bank import BANK, ROWS_KEPT, bank_bytes, read_bank
from histoscout.learning.organs.fit_head import Rows, fit_head
from histoscout.learning.organs.samples import Samples, sample_slide
from histoscout.learning.organs.sources import OutlinedSlide
from histoscout.learning.organs.training import Settings, Trained, organs_to_train, with_organs
from histoscout.learning.organs.truth import deal_cases
from histoscout.models.card import DenseScan
from histoscout.models.imagenet import DENSENET121, imagenet_source
from histoscout.models.predictor import load_running_trunk
from histoscout.models.store import TRUNK_GRAPH, TRUNK_GRAPH_WEIGHTS, TRUNK_WEIGHTS, Model
from histoscout.organs.dense import DenseScorer, load_heads
from histoscout.organs.head import head_file
from histoscout.progress import Progress

_FOLDS = 3
_SMALL_MM2 = 0.25
_AREA_CELLS = 12
_ENOUGH_ROWS = 500  # more of one kind on one case do not count for more


class DenseTrainer:
    def __init__(
        self, slides: list[OutlinedSlide], settings: Settings, model: Model, fresh: bool, progress: Progress
    ) -> None:
        """The model gives its trunk and, unless `fresh`, its organs, magnifications and negatives."""
        self._model, self._settings, self._progress = model, settings, progress
        self._trunk, self._card = load_running_trunk(self._model, settings.device), self._model.card
        self._bank, self._kept = ([], {}) if fresh else (read_bank(model.read(BANK)), load_heads(model))
        if fresh:
            self._card = msgspec.structs.replace(
                model.card,
                classes=(),
                organs={},
                inputs=settings.inputs,
                scan=DenseScan(round(model.card.cell_um / settings.inputs[0].mpp), model.card.scan.halo_px),
                training_data=(imagenet_source(DENSENET121),),
                terms="Those of its training data.",
            )
        rules = with_organs(self._card, slides, organs_to_train(slides, settings), settings).organs
        small = [name for name, rule in rules.items() if rule.min_area_mm2 < _SMALL_MM2]
        self._samples = {s: sample_slide(s, self._trunk, self._card, small, settings.seed, progress) for s in slides}

    def train(self, slides: list[OutlinedSlide], organs: list[str]) -> Trained:
        groups = [(slide, samples) for slide in slides for samples in self._samples[slide]]
        everything = [samples for _, samples in groups] + self._bank
        if not everything:
            raise InvalidInput("These slides have no tissue in their outlines. Check that the files belong together.")
        features, sizes = np.concatenate([s.features for s in everything]), [len(s.features) for s in everything]
        parts = deal_cases(slides, _FOLDS, np.random.default_rng(self._settings.seed))
        heads, notes, weights = dict(self._kept), [], self._weights(groups)
        for done, organ in enumerate(organs):
            self._progress("Training", done / len(organs))
            by_case = len({slide.case for slide, samples in groups if samples.kind.organ == organ}) > 1
            folds = [np.full(len(s.places), parts[slide.case]) if by_case else _area_folds(s) for slide, s in groups]
            folds += [np.full(len(samples.places), n % _FOLDS) for n, samples in enumerate(self._bank)]
            own = np.array([samples.kind.organ == organ for samples in everything])
            known = [samples.kind.is_not(organ) for samples in everything] | (own & (np.arange(len(own)) < len(groups)))
            rows = Rows(features, own.repeat(sizes), (known * weights).repeat(sizes), np.concatenate(folds))
            if rows.chances(rows.weight > 0) is None:
                raise InvalidInput(
                    f"{organ} needs tissue inside its outlines, and tissue that is known not to be it. "
                    "Check the outlines, or mark a slide as complete."
                )
            heads[organ], auroc = fit_head(rows, self._card.trunk.features, self._settings.seed)
            notes.append(_note(organ, auroc, by_case))
        return Trained(DenseScorer(with_organs(self._card, slides, organs, self._settings), self._trunk, heads), notes)

    def files(self, trained: Trained) -> dict[str, bytes]:
        assert isinstance(trained.scorer, DenseScorer)
        files = {name: self._model.read(name) for name in (TRUNK_WEIGHTS, TRUNK_GRAPH, TRUNK_GRAPH_WEIGHTS)}
        files[BANK] = bank_bytes(self._bank + [samples for groups in self._samples.values() for samples in groups])
        return files | {head_file(n): head.to_bytes() for n, head in enumerate(trained.scorer.heads.values())}

    def _weights(self, groups: list[tuple[OutlinedSlide, Samples]]) -> list[float]:
        """For one row of each group, then of each in the bank. Each kind of tissue of each case counts alike."""
        totals = Counter[tuple[str, object]]()
        for slide, samples in groups:
            totals[slide.case, samples.kind] += len(samples.features)
        weights = [1 / max(totals[slide.case, samples.kind], _ENOUGH_ROWS) for slide, samples in groups]
        return weights + [1 / ROWS_KEPT] * len(self._bank)


def _area_folds(samples: Samples) -> Ints:
    return (samples.places // _AREA_CELLS).sum(1) % _FOLDS


def _note(organ: str, auroc: float | None, by_case: bool) -> str:
    if auroc is None:
        return f"{organ}: too little is outlined to test or calibrate it."
    if by_case:
        return f"{organ}: tile AUROC {auroc:.3f} on cases held out in turn."
    return f"{organ}: tile AUROC {auroc:.3f} on held-out areas of its only case, which says little about new slides."
