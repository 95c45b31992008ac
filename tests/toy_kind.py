"""A third kind of level, as small as one can be. The mouse must fetch the key (`k`) to get past the door (`D`).

Its moves are the points of the compass and its state is a plain number, so nothing in it is like a maze's.
"""

import multiprocessing

from game.core.errors import LevelError, Message
from game.core.kind import Kind, Words
from game.core.puzzle import Puzzle, Step
from game.core.terrain import COMMON_TILES, FLOOR, WALL, Piece, Terrain
from game.kinds import KINDS
from game.search.states import STATE_SEARCHES

DIRECTIONS = dict(zip("nswe", "udlr", strict=True))


class Pantry(Puzzle):
    """A state counts cells from the mouse's start, twice over, and is odd once the key is held. So it begins at 0."""

    kind = "pantry"
    letters = "nswe"
    initial = 0

    def __init__(self, rows):
        super().__init__(len(rows), max(map(len, rows)))
        self.cells = self.framed(rows, "#")
        for symbol in "mckD":
            if self.cells.count(symbol) != 1:
                raise LevelError("a pantry needs exactly one {symbol}", symbol=symbol)
        self.start, self.cheese, self.key, self.door = map(self.cells.index, "mckD")

    def player_cell(self, position):
        return self.start + position // 2

    def has_key(self, position):
        return position % 2 == 1

    def target(self, position, move):
        return self.player_cell(position) + self.offsets[DIRECTIONS[move]]

    def step(self, position, move):
        target = self.target(position, move)
        has_key = self.has_key(position) or target == self.key
        if self.is_won(position) or self.cells[target] == "#" or (target == self.door and not has_key):
            return None
        mouse = Piece("mouse", self.player_cell(position)), Piece("mouse", target)
        return Step(
            2 * (target - self.start) + has_key, move, "eat" if target in (self.cheese, self.key) else "walk", (mouse,)
        )

    def is_won(self, position):
        return self.player_cell(position) == self.cheese

    def why_illegal(self, position, move):
        return Message("the door is locked" if self.target(position, move) == self.door else "a wall is in the way")

    def left_to_do(self, position):
        return Message("the cheese is uneaten")

    def pieces(self, position):
        locks = [] if self.has_key(position) else [Piece("crate", self.door), Piece("crate", self.key, "home")]
        return [*locks, Piece("cheese", self.cheese), Piece("mouse", self.player_cell(position))]

    def terrain(self):
        return Terrain(self.stride, bytes(WALL if cell == "#" else FLOOR for cell in self.cells), COMMON_TILES)

    def board(self):
        return self.unframed(self.cells)

    def identity(self):
        return b"pantry\n" + "\n".join(self.board()).encode()


PANTRY = Kind(
    puzzle=Pantry,
    words=Words(Message("Pantry"), Message("Fetch the key, then the cheese"), Message("Cheese found!")),
    hint_solver="bfs",
    par=lambda level, stored_solution: None,
    has_lab=False,
    look="garden",
    showpiece=Pantry(["k.m.Dc"]),
    noun=Message("a pantry"),
    solvers={"bfs": STATE_SEARCHES["bfs"]},
    default_solver="bfs",
)

# A worker does not see the tests' own table. It imports this module when it is sent a pantry.
if multiprocessing.parent_process():
    KINDS["pantry"] = PANTRY
