"""Organs' names and colours, and lists of organs as people type them."""

import re
from collections.abc import Iterable

from histoscout.classes import Color
from histoscout.errors import InvalidInput

OTHER = "Other"

_ALIASES = {
    "Liver": ["l"],
    "Kidney": ["k"],
    "Lymph node": ["ln", "lymphnode", "mandibular lymph node", "submandibular lymph node"],
    "Thyroid": ["t", "thyroid gland"],
    "Parathyroid": ["pt", "parathyroid gland"],
    "Urinary bladder": ["ub", "bladder"],
    "Salivary gland": ["sg", "salivary"],
    OTHER: ["nc", "none", "negative class"],
}
_KNOWN = {alias: name for name, aliases in _ALIASES.items() for alias in (name.lower(), *aliases)}
_PALETTE = [  # Paul Tol's muted scheme, which colour-blind people can tell apart
    *((136, 34, 85), (221, 204, 119), (51, 34, 136), (17, 119, 51), (136, 204, 238)),
    *((68, 170, 153), (204, 102, 119), (153, 153, 51), (170, 68, 153)),
]
_GREY = (150, 150, 150)
_MAX_NAME = 60


def organ_name(text: str) -> str:
    """The same for every way of typing an organ. One that we do not know keeps its words."""
    plain = re.sub(r"[\s_-]+", " ", text).strip().lower()
    if not plain or len(plain) > _MAX_NAME:
        raise InvalidInput(f"'{text[:_MAX_NAME]}' cannot name an organ. Use 1 to {_MAX_NAME} characters.")
    return _KNOWN.get(plain) or _KNOWN.get(plain.removesuffix("s")) or plain.capitalize()


def parse_organs(text: str) -> dict[str, bool]:
    """From a list such as "L-SG-LN" or "thyroid, parathyroid?" to whether each organ is required."""
    organs: dict[str, bool] = {}
    for item in re.split(r"[,;/+&|\n]|\band\b", re.sub(r"(?i)\(\s*optional\s*\)", "?", text)):
        parts = re.findall(r"[^\s\u2010-\u2015-]+", re.sub(r"\s+\?", "?", item))
        if not all(part.strip("?") and organ_name(part.strip("?")) in _ALIASES for part in parts):
            parts = [item.strip()]
        elif organ_name(" ".join(parts).strip("?") or OTHER) in _ALIASES:  # "salivary gland", not two organs
            parts = [" ".join(parts)] if parts else []
        for part in parts:
            name = organ_name(part.strip("? "))
            organs[name] = organs.get(name, False) or not part.endswith("?")
    organs.pop(OTHER, None)
    return organs


def organ_colors(organs: Iterable[str]) -> dict[str, Color]:
    """The paper's organs keep their colours in every model. Further ones take those that are left."""
    fixed = {name: color for name, color in zip(_ALIASES, _PALETTE, strict=False) if name in organs}
    free = [color for color in _PALETTE[::-1] if color not in fixed.values()]
    added = [name for name in organs if name not in fixed]
    colors = fixed | {name: free[n % len(free)] for n, name in enumerate(added)}
    return {name: colors[name] for name in organs} | {OTHER: _GREY}
