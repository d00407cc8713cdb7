"""The tissue classes and their colours."""

Color = tuple[int, int, int]

EPITHELIUM = "Epithelium"
STROMA = "Stroma"
LYMPHOCYTES = "Lymphocytes"
ADIPOSE = "Adipose"
ARTIFACT = "Artifact"
MISCELLANEOUS = "Miscellaneous"
GLASS = "Glass"

# From the Okabe-Ito palette, whose colours stay apart under the common kinds of colour blindness.
COLORS: dict[str, Color] = {
    EPITHELIUM: (213, 94, 0),
    STROMA: (86, 180, 233),
    LYMPHOCYTES: (0, 114, 178),
    ADIPOSE: (240, 228, 66),
    ARTIFACT: (0, 0, 0),
    MISCELLANEOUS: (0, 158, 115),
    GLASS: (153, 153, 153),
}

TISSUE_COLORS = {name: color for name, color in COLORS.items() if name != GLASS}

TISSUE_CLASSES = tuple(TISSUE_COLORS)
"""The classes of a result. Glass is not one: it gets no polygon."""

LABEL_CLASSES = (*TISSUE_CLASSES, GLASS)
"""What a label or a model may say."""


ARTIFACT_KINDS = ("blur", "pen", "fold", "other")
"""What a model can tell apart. Blur means rescan, and a fold means recut."""

UNREADABLE = "unreadable"
RESULT_KINDS = (*ARTIFACT_KINDS, UNREADABLE)


def says_the_same(label: str, predicted: str, model_classes: tuple[str, ...]) -> bool:
    """A model without a class for glass, like the HistoROI authors', is right to call it an artifact."""
    return predicted == (ARTIFACT if label == GLASS and GLASS not in model_classes else label)
