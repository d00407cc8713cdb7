"""The metadata check for a whole study."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from histoscout.errors import InvalidInput, one_line
from histoscout.files import to_json, write_files
from histoscout.manifests import NO, YES, match_rows, read_manifest
from histoscout.organs.names import parse_organs
from histoscout.organs.result import OrganSummary
from histoscout.tables import Row, to_table

ORGAN_HEADINGS = ["organs", "organ", "expected", "expected organs", "organ set", "tissues", "tissue"]
_COLUMNS = ("expected", "missing", "unexpected", "borderline", "not_checked")


@dataclass
class Study:
    expected: dict[Path, str]
    """For each slide that has a row, its organs as they were typed."""
    rows_without_slide: list[str] = field(default_factory=list)
    results: dict[str, OrganSummary | None] = field(default_factory=dict)
    """By the slide's name in the results. None where it failed."""

    @staticmethod
    def of_manifest(path: Path, slides: Collection[Path]) -> "Study":
        rows = read_manifest(path, {"organs": ORGAN_HEADINGS, "optional": ["optional", "optional organs"]}, ["organs"])
        matched, unmatched = match_rows(rows, slides)
        expected = {slide: ", ".join(filter(None, map(_listed, its))) or "none" for slide, its in matched.items()}
        return Study(expected, list(dict.fromkeys(row.cells["slide"] for row in unmatched)))

    @property
    def slides_without_row(self) -> list[str]:
        return [name for name, summary in self.results.items() if summary and not summary.check]

    @property
    def qc_score(self) -> float | None:
        """The paper's score: the share of slides on which every expected organ was found."""
        checks = [summary.check.all_present for summary in self.results.values() if summary and summary.check]
        tested = [passed for passed in checks if passed is not None]
        return round(sum(tested) / len(tested), 4) if tested else None

    def verdicts(self) -> dict[str, str]:
        return {name: (summary.verdict or "no row") if summary else "failed" for name, summary in self.results.items()}

    def sentences(self) -> list[str]:
        counts = ", ".join(f"{count} {verdict}" for verdict, count in Counter(self.verdicts().values()).items())
        score = "none, as no expected organ could be checked" if self.qc_score is None else f"{self.qc_score:.4f}"
        lists = {"Rows without a slide": self.rows_without_slide, "Slides without a row": self.slides_without_row}
        lines = [f"{title}: {', '.join(names)}" for title, names in lists.items() if names]
        return [f"Slides: {counts}. QC score: {score}.", *map(one_line, lines)]

    def save(self, folder: Path) -> None:
        verdicts = self.verdicts()
        rows: list[list[object]] = [["slide", "verdict", *_COLUMNS, "found", "unclaimed_mm2"]]
        for name, summary in self.results.items():
            rows.append([name, verdicts[name]])
            if summary:
                rows[-1] += [", ".join(getattr(summary.check, column, ())) for column in _COLUMNS]
                rows[-1] += [summary.found(), summary.unclaimed_mm2]
        rows += [[name, "no slide"] for name in self.rows_without_slide]
        figures = {
            "qc_score": self.qc_score,
            "verdicts": verdicts,
            "rows_without_slide": self.rows_without_slide,
            "slides_without_row": self.slides_without_row,
        }
        write_files(folder, {"organ-check.csv": to_table(rows), "organ-check.json": to_json(figures)})


def _listed(row: Row) -> str:
    """The column 'optional' lists further organs, or says yes or no of the row's own."""
    flag = (optional := row.cells.get("optional", "")).casefold()
    if not row.cells["organs"] and flag in YES + NO:
        raise InvalidInput(f"{row.where} lists no organs. List them, or write 'none'.")
    try:
        organs = parse_organs(row.cells["organs"])
        organs |= dict.fromkeys(organs if flag in YES else () if flag in NO else parse_organs(optional), False)
    except InvalidInput as error:
        raise InvalidInput(f"{row.where}: {error}") from error
    return ", ".join(name if is_required else f"{name}?" for name, is_required in organs.items())
