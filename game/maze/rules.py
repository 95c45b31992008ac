"""The maze: a mouse, walls, mud and the cheese."""

import re
from collections.abc import Iterable
from itertools import accumulate, takewhile
from typing import NamedTuple

from game.core.errors import LevelError, Message
from game.core.grid import Cell
from game.core.puzzle import Puzzle, Run, Step
from game.core.terrain import COMMON_TILES, NOTHING, Piece, Terrain, outlined

MAX_SIDE = 4096

# A cell's value is the cost of entering it, so that only a wall is false.
WALL, OPEN, MUD = 0, 1, 5
_MOST_CELLS_OUTLINED = 2500
"""Finding the outline of a larger maze would hold up a frame."""

_FROM_TEXT = bytes.maketrans(b"10me~", bytes([WALL, OPEN, OPEN, OPEN, MUD]))
_TO_TEXT = bytes.maketrans(bytes([WALL, OPEN, MUD]), b"10~")
_TO_OPEN = bytes.maketrans(bytes([WALL, OPEN, MUD]), bytes([0, 1, 1]))

TILES = (*COMMON_TILES, "mud")
_TO_TILES = bytes.maketrans(bytes([WALL, OPEN, MUD]), bytes(map(TILES.index, ("wall", "floor", "mud"))))
_SHORTEST_OUTER_WALL = 27


class Position(NamedTuple):
    player: int
    """The mouse's cell."""


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_SIDE or columns > MAX_SIDE:
        raise LevelError(
            "the maze is {rows} x {columns}, past the limit of {limit} x {limit}",
            rows=rows,
            columns=columns,
            limit=f"{MAX_SIDE:,}",
        )


class Maze(Puzzle):
    kind = "maze"

    def __init__(self, rows: list[str], start: Cell | None = None, exit: Cell | None = None) -> None:
        """Build from equally long rows of `0 1 ~ m e`. A `start` or an `exit` overrides its letter."""
        check_size(len(rows), len(rows[0]))
        super().__init__(len(rows), len(rows[0]))
        text = self.framed(rows, "1")
        self.cells = text.encode().translate(_FROM_TEXT)
        self.start = self._find_mouse(text) if start is None else self._place(start)
        self.exit = self._find_exit(text) if exit is None else self._place(exit)
        if not self.cells[self.start]:
            raise LevelError("the start {cell} is in a wall", cell=start)
        if not self.cells[self.exit]:
            raise LevelError("the exit {cell} is in a wall", cell=exit)
        self._exit_row, self._exit_column = divmod(self.exit, self.stride)
        self.initial = Position(self.start)

    @classmethod
    def from_cells(
        cls,
        size: Cell,
        walls: Iterable[Cell],
        mud: Iterable[Cell] = (),
        start: Cell | None = None,
        exit: Cell | None = None,
    ) -> "Maze":
        """Build from lists of cells. The route runs from corner to corner unless told otherwise."""
        rows, columns = size
        check_size(rows, columns)
        if rows < 1 or columns < 1:
            raise LevelError("the size must be at least 1 x 1")
        grid = [bytearray(b"0" * columns) for _ in range(rows)]
        for symbol, cells in ((b"~", mud), (b"1", walls)):
            for row, column in cells:
                if not (0 <= row < rows and 0 <= column < columns):
                    raise _outside((row, column), rows, columns)
                grid[row][column] = symbol[0]
        return cls([row.decode() for row in grid], start or (0, 0), exit or (rows - 1, columns - 1))

    def _place(self, cell: Cell) -> int:
        if not self.contains(*cell):
            raise _outside(cell, self.rows, self.columns)
        return self.index(*cell)

    def _find_mouse(self, text: str) -> int:
        if "m" not in text:
            raise LevelError("there is no mouse (the start)")
        return self._only(text, "m", LevelError("there is more than one mouse (the start)"))

    def _find_exit(self, text: str) -> int:
        if "e" not in text:
            raise LevelError("there is no exit (the cheese)")
        return self._only(text, "e", LevelError("there is more than one exit (the cheese)"))

    def _only(self, text: str, letter: str, error: LevelError) -> int:
        first, last = text.index(letter), text.rindex(letter)
        if first != last:
            raise error.at(self.cell(last), self.cell(first))
        return first

    def steps(self, order: str) -> tuple[int, ...]:
        """What to add to a cell to reach each neighbour, in an order such as "drul"."""
        return tuple(self.offsets[direction] for direction in order)

    def distance_to_exit(self, index: int) -> int:
        """The steps that the exit would be away if there were no walls."""
        return abs(index // self.stride - self._exit_row) + abs(index % self.stride - self._exit_column)

    def cost(self, index: int) -> int:
        return self.cells[index]

    def cells_with_one_way_out(self) -> list[int]:
        """The open cells that have walls on three sides."""
        # A loop over a million cells is slow. So the maze is read as one huge number, with a byte for each cell that
        # is 1 if it is open. To shift it by a byte or by a row lines every cell up with a neighbour, and one sum then
        # counts the open neighbours of all cells at once. An open cell adds 8 of its own, so those we want hold 9.
        is_open = int.from_bytes(self.cells.translate(_TO_OPEN))
        byte, row = 8, 8 * self.stride
        sums = 8 * is_open + (is_open << byte) + (is_open >> byte) + (is_open << row) + (is_open >> row)
        return [found.start() for found in re.finditer(bytes([9]), sums.to_bytes(self.size))]

    def step(self, position: Position, move: str) -> Step | None:
        target = position.player + self.offsets[move]
        if position.player == self.exit or self.cells[target] == WALL:
            return None
        event = "walk"
        if target == self.exit:
            event = "eat"
        elif self.cells[target] == MUD:
            event = "wade"
        mouse = Piece("mouse", position.player), Piece("mouse", target)
        return Step(Position(target), move, event, (mouse,), self.cost(target))

    def run_quickly(self, position: Position, moves: str, stop_at_win: bool = False) -> Run:
        """The route is the running sum of the moves' offsets, cut at the first wall or at the exit."""
        steps = accumulate(map(self.offsets.__getitem__, moves), initial=position.player)
        route = list(takewhile(self.cells.__getitem__, steps))
        if self.exit in route:
            del route[route.index(self.exit) + 1 :]
        return Run(Position(route[-1]), moves[: len(route) - 1], sum(map(self.cells.__getitem__, route[1:])))

    def is_won(self, position: Position) -> bool:
        return position.player == self.exit

    def why_illegal(self, position: Position, move: str) -> Message:
        return Message("the cheese was already reached") if self.is_won(position) else Message("a wall is in the way")

    def left_to_do(self, position: Position) -> Message:
        return Message("the mouse stops at {cell}, short of the exit", cell=self.cell(position.player))

    def player_cell(self, position: Position) -> int:
        return position.player

    def pieces(self, position: Position) -> list[Piece]:
        return [Piece("cheese", self.exit), Piece("mouse", position.player)]

    def terrain(self) -> Terrain:
        """The frame is shown as a wall, unless the maze has an outer wall of its own."""
        tiles, stride = bytearray(self.cells.translate(_TO_TILES)), self.stride
        if self._has_outer_wall():
            tiles[:stride] = tiles[-stride:] = [NOTHING] * stride
            tiles[::stride] = tiles[stride - 1 :: stride] = [NOTHING] * (self.rows + 2)
        terrain = Terrain(stride, bytes(tiles), TILES)
        return outlined(terrain) if self.size <= _MOST_CELLS_OUTLINED else terrain

    def _has_outer_wall(self) -> bool:
        """It may have two gaps, for an entrance and an exit."""
        cells, stride = self.cells, self.stride
        top, bottom = cells[stride : 2 * stride], cells[-2 * stride : -stride]
        left, right = cells[1::stride], cells[stride - 2 :: stride]
        border = top + bottom + left + right
        return len(border) >= _SHORTEST_OUTER_WALL and len(border) - border.count(WALL) <= 2

    def symbols(self) -> bytearray:
        """Every cell, frame included, as one of `0 1 ~ m e`."""
        cells = bytearray(self.cells.translate(_TO_TEXT))
        cells[self.exit], cells[self.start] = b"em"
        return cells

    def board(self) -> list[str]:
        return self.unframed(self.symbols().decode())

    def is_drawable(self) -> bool:
        """Whether `board` tells all. A letter hides what is under it: mud, or the other letter."""
        return self.start != self.exit and self.cells[self.start] == self.cells[self.exit] == OPEN

    def identity(self) -> bytes:
        return b"maze %d %d %d\n" % (self.columns, self.start, self.exit) + self.cells


def _outside(cell: Cell, rows: int, columns: int) -> LevelError:
    return LevelError(
        "the cell {cell} is outside the size {rows} x {columns} (cells count from 0)",
        cell=cell,
        rows=rows,
        columns=columns,
    )
