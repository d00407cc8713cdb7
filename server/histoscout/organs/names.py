"""Organs' names and colours, and lists of organs as people type them."""

import re
from collections.abc import Iterable

from histoscout.classes import Color
from histoscout.errors import InvalidInput

OTHER = "Other"

_ALIASES = {
    "Liver": ["l"],
    "Kidney": ["k"],
    "Lymph node": ["ln", "lymphnode"],
    "Thyroid": ["t", "thyroid gland"],
    "Parathyroid": ["pt", "parathyroid gland"],
    "Urinary bladder": ["ub", "bladder"],
    "Salivary gland": ["sg", "salivary", "submandibular gland", "mandibular gland"],
    OTHER: ["nc", "none", "negative class"],
}
_KNOWN = {alias: name for name, aliases in _ALIASES.items() for alias in (name.lower(), *aliases)}
_KNOWN |= {"gall bladder": "Gallbladder", "adrenal gland": "Adrenal", "mammary gland": "Breast", "testes": "Testis"}
_KNOWN |= {"large intestine": "Colon"}
_QUALIFIERS = re.compile(
    r"\b(left|right|both|lobes?|x ?\d+|\d+ ?x|mesenteric|(sub)?mandibular|axillary|inguinal|popliteal)\b"
    r"|(?<=\w{3}) [lr]$"
)
_PALETTE = [  # Paul Tol's muted scheme, which colour-blind people can tell apart
    *((136, 34, 85), (221, 204, 119), (51, 34, 136), (17, 119, 51), (136, 204, 238)),
    *((68, 170, 153), (204, 102, 119), (153, 153, 51), (170, 68, 153)),
]
_GREY = (150, 150, 150)
_MAX_NAME = 60
_MAX_LIST = 10_000


def organ_name(text: str) -> str:
    """The same for every way of typing an organ. One that we do not know keeps its words, in the singular."""
    plain = re.sub(r"[\s_-]+", " ", text).strip().lower()
    if not plain or len(plain) > _MAX_NAME:
        raise InvalidInput(f"'{text[:_MAX_NAME]}' cannot name an organ. Use 1 to {_MAX_NAME} characters.")
    # Pancreas, testis and thymus are not plurals.
    plain = plain if plain in _KNOWN else re.sub(r"(?<=\w[^aisu])s$", "", re.sub(r"ies$", "y", plain))
    bare = " ".join(_QUALIFIERS.sub(" ", plain).split())
    return _KNOWN.get(plain) or _KNOWN.get(bare) or _KNOWN.get(bare.removesuffix("s")) or plain.capitalize()


def parse_organs(text: str) -> dict[str, bool]:
    """From a list such as "L-SG-LN" or "thyroid, parathyroid?" to whether each organ is required."""
    if len(text) > _MAX_LIST:
        raise InvalidInput(f"A list of organs may have up to {_MAX_LIST:,} characters. Check '{text[:_MAX_NAME]}...'.")
    if re.fullmatch(r"\s*(#?n/?a|-+|\?+)\s*", text, re.IGNORECASE):
        raise InvalidInput(f"'{text.strip()}' lists no organs. List them, or write 'none'.")
    text = re.sub(r"(?i)\(\s*optional\s*\)", "?", text)
    organs: dict[str, bool] = {}
    for item in re.split(r"(?i)[,;/+&|\n]|\band\b", re.sub(r"(?i)\(.*?\)|\b(l|left) ?[/+&] ?(r|right)\b", " ", text)):
        for part in _split(item.strip()):
            name = organ_name(part.strip("? "))
            organs[name] = organs.get(name, False) or not part.endswith("?")
    organs.pop(OTHER, None)
    return organs


def _split(item: str) -> list[str]:
    """Hyphens and spaces part organs, as in "L-K-spleen" and "liver kidney", and also the words of one."""

    def is_known(part: str) -> bool:
        return bool(part.strip("? ")) and organ_name(part.strip("? ")) in _ALIASES

    hyphenated, words = [part.strip() for part in re.split(r"[\u2010-\u2015-]", item) if part.strip("? ")], item.split()
    if len(words) > 1 and all(map(is_known, words)) and len({len(word.strip("?")) > 2 for word in words}) == 1:
        return words
    if any(map(is_known, hyphenated)) and organ_name(item.strip("? ")) not in _KNOWN.values():
        return hyphenated
    return [item] if hyphenated else []


def organ_colors(organs: Iterable[str]) -> dict[str, Color]:
    """The paper's organs keep their colours in every model. Further ones take those that are left."""
    fixed = {name: color for name, color in zip(_ALIASES, _PALETTE, strict=False) if name in organs}
    free = [color for color in _PALETTE[::-1] if color not in fixed.values()]
    added = [name for name in organs if name not in fixed]
    colors = fixed | {name: free[n % len(free)] for n, name in enumerate(added)}
    return {name: colors[name] for name in organs} | {OTHER: _GREY}
