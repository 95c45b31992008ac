"""What there is to see on a board, by name. A look says what each name looks like."""

from typing import NamedTuple

COMMON_TILES = ("nothing", "floor", "wall")
"""Every kind's table of tiles begins with these."""
NOTHING, FLOOR, WALL = range(len(COMMON_TILES))


class Terrain(NamedTuple):
    """All that stands still on a board, frame included."""

    width: int
    cells: bytes
    """For each cell, the number of its tile."""
    tiles: tuple[str, ...]
    """The name of each tile."""

    @property
    def height(self) -> int:
        return len(self.cells) // self.width


class Piece(NamedTuple):
    """Something that stands on a cell, such as a mouse or a crate."""

    name: str
    cell: int
    pose: str = ""
    """How it is, such as `home` for a crate on a goal."""
