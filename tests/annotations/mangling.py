"""Strategies that damage a valid file a little, so that most of it still parses."""

import copy

from hypothesis import strategies as st

_PIECES = [*(bytes([c]) for c in b"\"',;\t\r\n\0\xff<>[]{}-.*?( 0"), b"", b"nan", b"1e999", b"9" * 30, b"&#0;"]
_VALUES = [None, True, 0, -1, 1e300, float("nan"), float("inf"), "", "x", [], [[]], [1], {}, {"type": "Feature"}]


@st.composite
def mangled(draw, content):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(content)))
        content = content[:at] + draw(st.sampled_from(_PIECES)) + content[at + draw(st.sampled_from([0, 1, 4, 999])) :]
    return content


def mangled_text(text):
    return mangled(text.encode()).map(lambda content: content.decode(errors="replace"))


@st.composite
def mangled_json(draw, document):
    """One value, at any depth, is replaced or removed."""
    document = copy.deepcopy(document)
    parent, key = draw(st.sampled_from(list(_places(document))))
    if draw(st.integers(0, 4)):
        parent[key] = draw(st.sampled_from(_VALUES))
    else:
        del parent[key]
    return document


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])
