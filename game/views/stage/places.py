"""Where cells are on the stage. A cell is 1 x 1, and row 0 lies just below y = 0, since Arcade counts y upwards."""

import math
from typing import NamedTuple

from arcade import LRBT, Rect
from arcade.types import Point2

from game.core.terrain import Terrain

Place = tuple[float, float]
ANGLES = {"u": 0, "r": 90, "d": 180, "l": 270}
"""How far to turn a picture that points up."""
VECTORS = {"u": (0, 1), "r": (1, 0), "d": (0, -1), "l": (-1, 0)}


class Block(NamedTuple):
    """A rectangle of cells, in the order of Pillow's boxes. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def under(cls, rect: Rect, terrain: Terrain) -> "Block":
        left, right = max(math.floor(rect.left), 0), min(math.ceil(rect.right), terrain.width)
        top, bottom = max(math.floor(-rect.top), 0), min(math.ceil(-rect.bottom), terrain.height)
        return cls(left, top, max(right, left + 1), max(bottom, top + 1))

    @property
    def rect(self) -> Rect:
        return LRBT(self.left, self.right, -self.bottom, -self.top)

    def without(self, other: "Block") -> list["Block"]:
        """The strips that are left above, below and to each side of another block, which overlaps this one."""
        top, bottom = max(self.top, other.top), min(self.bottom, other.bottom)
        strips = [
            Block(self.left, self.top, self.right, top),
            Block(self.left, bottom, self.right, self.bottom),
            Block(self.left, top, other.left, bottom),
            Block(other.right, top, self.right, bottom),
        ]
        return [strip for strip in strips if strip.left < strip.right and strip.top < strip.bottom]

    def cells(self, width: int) -> list[int]:
        """Their numbers, on a board of this width."""
        columns = range(self.left, self.right)
        return [row * width + column for row in range(self.top, self.bottom) for column in columns]


def centre_of(cell: int, width: int) -> Place:
    row, column = divmod(cell, width)
    return column + 0.5, -row - 0.5


def row_and_column(place: Point2) -> tuple[int, int]:
    """With the frame counted."""
    return math.floor(-place[1]), math.floor(place[0])


def direction_between(before: int, after: int) -> str:
    """Of two cells that share a side."""
    if abs(after - before) == 1:
        return "r" if after > before else "l"
    return "d" if after > before else "u"
