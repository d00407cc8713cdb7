"""What a training run tells its user, and writes in the new model's card."""

from dataclasses import dataclass

from histoscout.learning.evaluate import Confusion
from histoscout.models.card import Metric

_FEWEST_HELD_OUT = 30


@dataclass(frozen=True)
class Comparison:
    before: Confusion
    after: Confusion
    method: str

    @property
    def is_meaningful(self) -> bool:
        return self.after.total >= _FEWEST_HELD_OUT

    def figures(self) -> list[tuple[str, int, float, float]]:
        """Each as its name, its number of places, and its value before and after."""
        recalls = self.before.recalls, self.after.recalls
        return [
            ("accuracy", self.after.total, self.before.accuracy, self.after.accuracy),
            *((f"recall of {name}", n, recalls[0][name], recalls[1][name]) for name, n in self.after.supports.items()),
        ]

    def metrics(self) -> tuple[Metric, ...]:
        return tuple(
            Metric(f"{name}{whose}", round(value, 3), f"{count} places, {self.method}")
            for name, count, before, after in self.figures()
            for whose, value in (("", after), (", before", before))
        )


@dataclass(frozen=True)
class Report:
    model: str
    compared_with: str
    comparison: Comparison | None
    caveats: list[str]
    unused: list[str]

    @property
    def limits(self) -> list[str]:
        if self.comparison and self.comparison.is_meaningful:
            return self.caveats
        count = self.comparison.after.total if self.comparison else 0
        few = f"Only {count} labelled places could be held out, too few for a comparison to mean anything."
        return [
            f"{few if count else 'No labels were held out, so there is no comparison.'} "
            "Look at the new model's results before you rely on it.",
            *self.caveats,
        ]

    @property
    def notes(self) -> list[str]:
        return self.limits + [f"Not used: {sentence}" for sentence in self.unused]

    def sentences(self) -> list[str]:
        lines = [f"Made the model {self.model}."]
        if self.comparison:
            lines.append(f"From {self.compared_with} to {self.model}, {self.comparison.method}:")
            lines += [f"  {name}: {a:.0%} to {b:.0%} ({n} places)" for name, n, a, b in self.comparison.figures()]
        return lines + self.notes
