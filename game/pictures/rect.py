"""A rectangle, and the ways to cut one up. As in Pillow, y counts downwards."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, across: float, down: float) -> "Rect":
        return Rect(self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down)

    def resized(self, width: float, height: float) -> "Rect":
        """With the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def corner(self, share: float, right: bool = False, bottom: bool = False) -> "Rect":
        """A smaller one of the same shape, at the top left unless told otherwise."""
        width, height = self.width * share, self.height * share
        return Rect(
            self.right - width if right else self.left, self.bottom - height if bottom else self.top, width, height
        )

    # Each cut gives the strip, and then the rest.

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(top=self.top + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(left=self.left + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def grid(self, columns: int, rows: int, gap: float) -> list["Rect"]:
        """In reading order."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Rect(self.left + column * across, self.top + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]
