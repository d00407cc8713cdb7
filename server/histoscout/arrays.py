"""Names for the arrays that the pipeline passes around. Their axes are row, column, channel."""

from typing import Any

from numpy.typing import NDArray

# OpenCV's annotations lose the element type, so these document it and do not enforce it.
Pixels = NDArray[Any]
"""8-bit RGB."""

Floats = NDArray[Any]
"""32-bit floats."""

Ints = NDArray[Any]

Mask = NDArray[Any]
"""Booleans."""
