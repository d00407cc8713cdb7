"""The organ training job from end to end. The command line and the server both call this."""

from pathlib import Path

import msgspec

from histoscout.errors import InvalidInput
from histoscout.learning.organs.sources import OutlinedSlide
from histoscout.learning.organs.training import Settings, Trainer, organs_to_train
from histoscout.models.card import OWN_LABELS, RESEARCH_ONLY, DenseScan, Lineage
from histoscout.models.store import Model, check_new_name, load_model, save_model, user_store
from histoscout.progress import Progress, no_progress


def train_organs(
    name: str,
    slides: list[OutlinedSlide],
    settings: Settings | None = None,
    parent: str | Path | None = None,
    fresh: bool = False,
    progress: Progress = no_progress,
) -> list[str]:
    """Add a model to the user's store, and return sentences about it.

    Unless it is `fresh`, a dense model keeps its parent's other organs, and has the parent's tissue as negatives.
    """
    check_new_name(name)
    settings = settings or Settings()
    organs, base = organs_to_train(slides, settings), _base(parent, fresh, settings)
    trainer = new_trainer(slides, settings, base, progress)
    trained = trainer.train(slides, organs)
    card, used = trained.scorer.card, tuple(slide.used for slide in slides)
    kept = [organ for organ in card.classes if organ not in organs]
    card = msgspec.structs.replace(
        card,
        name=name,
        description=f"Finds {', '.join(card.classes)}.",
        training_data=tuple(dict.fromkeys([*card.training_data, OWN_LABELS])),
        lineage=Lineage(
            base.card.name if base else None, base.fingerprint if base else None, settings.form, settings.seed, used
        ),
        metrics=(),
        limits=(RESEARCH_ONLY, *trained.notes),
    )
    progress("Saving", 0)
    files = trainer.files(trained)
    check_new_name(name)
    save_model(card, files, user_store())
    return [f"Made the model {name}.", *trained.notes, *[f"Unchanged: {', '.join(kept)}."] * bool(kept)]


def _base(parent: str | Path | None, fresh: bool, settings: Settings) -> Model | None:
    """The model to add to, if the settings allow one."""
    model = load_model(parent, "organs")
    same_inputs = not settings.magnifications or settings.inputs == model.card.inputs
    if not fresh and settings.form == "dense" and isinstance(model.card.scan, DenseScan) and same_inputs:
        return model
    if parent:
        raise InvalidInput("--model adds to a dense model in its own form and magnifications. Leave it out.")
    return None


def new_trainer(slides: list[OutlinedSlide], settings: Settings, base: Model | None, progress: Progress) -> Trainer:
    if settings.form == "paper":
        from histoscout.learning.organs.paper import PaperTrainer

        return PaperTrainer(slides, settings, progress)
    from histoscout.learning.organs.dense import DenseTrainer

    return DenseTrainer(slides, settings, base or load_model(task="organs"), base is None, progress)
