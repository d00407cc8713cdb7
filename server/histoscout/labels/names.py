"""From the class names that people use to ours."""

import re
from collections.abc import Mapping

from histoscout import classes
from histoscout.errors import InvalidInput

IGNORE = "Ignore"

_KINDS = {
    "blur": ["blur", "out of focus"],
    "pen": ["pen", "ink", "marker"],
    "fold": ["fold", "folds", "tissue fold"],
    "other": ["other artifact", "bubble", "coverslip", "dirt", "dust"],
}
_ALIASES = {
    classes.EPITHELIUM: ["epithelial", "tumor", "tumour"],
    classes.LYMPHOCYTES: ["lymphocyte", "immune cells"],
    classes.ADIPOSE: ["fat", "adipose tissue"],
    classes.ARTIFACT: ["artefact", "artifacts", "artefacts", *(name for names in _KINDS.values() for name in names)],
    classes.MISCELLANEOUS: ["misc", "miscelleneous", "necrosis"],  # the second is in the HistoROI authors' files
    classes.STROMA: [],
    classes.GLASS: [],
    IGNORE: ["region*"],
}


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name).strip().casefold()


_KNOWN = {_plain(alias): name for name, aliases in _ALIASES.items() for alias in (name, *aliases)}


def artifact_kind(name: str) -> str | None:
    """The kind that a class name states, if any."""
    return next((kind for kind, names in _KINDS.items() if _plain(name) in names), None)


class ClassNames:
    def __init__(self, own: Mapping[str, str] | None = None) -> None:
        """`own` maps a user's names to a class or to Ignore, and wins over the defaults."""
        self._known = dict(_KNOWN)
        for theirs, ours in (own or {}).items():
            if _plain(ours) not in _KNOWN:
                raise InvalidInput(
                    f"'{ours}' is not a class. Use one of: {', '.join(classes.LABEL_CLASSES)}, {IGNORE}."
                )
            self._known[_plain(theirs)] = _KNOWN[_plain(ours)]

    def __call__(self, name: str) -> str | None:
        """Our class, Ignore, or None for a name that we do not know. QuPath ignores names that end in a star."""
        return self._known.get(_plain(name), IGNORE if name.endswith("*") else None)
