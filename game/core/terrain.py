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


def outlined(terrain: Terrain) -> Terrain:
    """Without the outer walls that touch no open cell. So a shape that is drawn in a block of walls is seen as one."""
    width, cells = terrain.width, bytearray(terrain.cells)
    around = [row + column for row in (-width, 0, width) for column in (-1, 0, 1)]
    open_cells = [cell for cell, tile in enumerate(cells) if tile not in (NOTHING, WALL)]
    kept = {cell + offset for cell in open_cells for offset in around}
    outside = [cell for cell in range(len(cells)) if _is_on_the_edge(terrain, cell) and cell not in kept]
    seen = kept.union(outside)
    for cell in outside:
        cells[cell] = NOTHING
        for neighbour in (cell - width, cell + width, cell - 1, cell + 1):
            if 0 <= neighbour < len(cells) and neighbour not in seen:
                seen.add(neighbour)
                outside.append(neighbour)
    return terrain._replace(cells=bytes(cells))


def _is_on_the_edge(terrain: Terrain, cell: int) -> bool:
    row, column = divmod(cell, terrain.width)
    return row in (0, terrain.height - 1) or column in (0, terrain.width - 1)
