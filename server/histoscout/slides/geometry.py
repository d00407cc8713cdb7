"""Rectangles of whole pixels. Whoever passes one says, in its name, which image's pixels they are."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

GRID_PX = 0.25
"""Predictions lie on quarter pixels, which QuPath's 32-bit floats and its two decimals both keep exactly."""


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    width: int
    height: int

    @staticmethod
    def around(left: float, top: float, right: float, bottom: float) -> "Box":
        x, y = math.floor(left), math.floor(top)
        return Box(x, y, max(0, math.ceil(right) - x), max(0, math.ceil(bottom) - y))

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.right, self.bottom

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def slices(self) -> tuple[slice, slice]:
        """The rows and columns of an array that this box covers."""
        return slice(self.y, self.bottom), slice(self.x, self.right)

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def within(self, outer: "Box") -> "Box":
        """This box, measured from the corner of another."""
        return self.moved(-outer.x, -outer.y)

    def grown(self, margin: int) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)

    def times(self, factor: int) -> "Box":
        return Box(self.x * factor, self.y * factor, self.width * factor, self.height * factor)

    def over(self, step: int) -> "Box":
        """The cells, of a grid with this step, that the box touches."""
        return Box.around(*(edge / step for edge in self.edges))

    def __and__(self, other: "Box") -> "Box":
        left, top = max(self.x, other.x), max(self.y, other.y)
        return Box.around(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def tiles(self, side: int) -> Iterator["Box"]:
        for y in range(self.y, self.bottom, side):
            for x in range(self.x, self.right, side):
                yield Box(x, y, side, side) & self

    def on_grid(self, size: tuple[int, int]) -> Iterator["Box"]:
        """The whole tiles that this box touches, of a grid from the origin with this width and height."""
        for y in range(self.y - self.y % size[1], self.bottom, size[1]):
            for x in range(self.x - self.x % size[0], self.right, size[0]):
                yield Box(x, y, *size)
