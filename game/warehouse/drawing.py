"""A warehouse in the editor."""

from game.core.drawing import Brush, Drawing, Symbol
from game.core.errors import LevelError, Message
from game.core.puzzle import Puzzle
from game.core.replay import count_pushes
from game.core.view import Spread
from game.warehouse import rules
from game.warehouse.planner.floor import Floor


class WarehouseDrawing(Drawing):
    tiles = rules.TILES
    symbols = {
        " ": Symbol("floor"),
        "#": Symbol("wall"),
        ".": Symbol("goal"),
        "$": Symbol("floor", "crate"),
        "*": Symbol("goal", "crate", "home"),
        "@": Symbol("floor", "android"),
        "+": Symbol("goal", "android"),
    }
    frame = "nothing"
    empty = " "
    blank = ("#" * 10, *["#" + " " * 8 + "#"] * 6, "#" * 10)
    brushes = {
        "wall": Brush(Message("Wall"), "#", dict.fromkeys(" .$*", "#")),
        "floor": Brush(Message("Floor"), " ", dict.fromkeys("#.$*", " ") | {"+": "@"}),
        "goal": Brush(Message("Goal"), ".", {" ": ".", "#": ".", "$": "*", "@": "+"}, goes_under=True),
        "crate": Brush(Message("Crate"), "$", {" ": "$", "#": "$", ".": "*"}),
        "android": Brush(Message("Android"), "@", {" ": "@", "#": "@", ".": "+"}, lifts={"@": " ", "+": "."}),
    }
    eraser = Brush(Message("Erase"), " ", dict.fromkeys("#.$@", " ") | {"*": ".", "+": "."}, goes_under=True)

    def check_size(self, rows: int, columns: int) -> None:
        rules.check_size(rows, columns)

    def build(self, rows: list[str]) -> Puzzle:
        warehouse = rules.Warehouse(rows)
        if not warehouse.goals:
            raise LevelError("there is no crate and no goal")
        return warehouse

    def tidied(self, puzzle: Puzzle) -> Puzzle:
        return rules.Warehouse(rules.trim(puzzle.board()))

    def remark(self, puzzle: Puzzle) -> tuple[Spread, Message] | None:
        assert isinstance(puzzle, rules.Warehouse)
        dead_squares = puzzle.floor & ~Floor.of(puzzle).live
        if not dead_squares:
            return None
        hatched = Spread("dead_square", bytes(puzzle.flags_of(dead_squares)))
        return hatched, Message("A crate on a hatched square can reach no goal.")

    def verdict(self, puzzle: Puzzle, solution: str, visited: int) -> Message:
        pushes = count_pushes(solution)
        return Message("Solvable in 1 push.") if pushes == 1 else Message("Solvable in {count} pushes.", count=pushes)
