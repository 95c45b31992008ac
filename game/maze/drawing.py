"""A maze in the editor."""

from game.core.drawing import Brush, Drawing, Symbol
from game.core.errors import Message
from game.core.puzzle import Puzzle
from game.core.replay import replay
from game.maze import rules


class MazeDrawing(Drawing):
    tiles = rules.TILES
    symbols = {
        "0": Symbol("floor"),
        "1": Symbol("wall"),
        "~": Symbol("mud"),
        "m": Symbol("floor", "mouse"),
        "e": Symbol("floor", "cheese"),
    }
    frame = "wall"
    empty = "0"
    blank = ("m" + "0" * 14, *["0" * 15] * 9, "0" * 14 + "e")
    brushes = {
        "wall": Brush(Message("Wall"), "1", dict.fromkeys("0~", "1")),
        "floor": Brush(Message("Floor"), "0", dict.fromkeys("1~", "0")),
        "mud": Brush(Message("Mud"), "~", dict.fromkeys("01", "~")),
        "mouse": Brush(Message("Mouse"), "m", dict.fromkeys("01~", "m"), lifts={"m": "0"}),
        "cheese": Brush(Message("Cheese"), "e", dict.fromkeys("01~", "e"), lifts={"e": "0"}),
    }
    eraser = Brush(Message("Erase"), "0", dict.fromkeys("1~me", "0"), goes_under=True)
    settings = ("search", "fog", "rival")

    def check_size(self, rows: int, columns: int) -> None:
        rules.check_size(rows, columns)

    def build(self, rows: list[str]) -> Puzzle:
        return rules.Maze(rows)

    def verdict(self, puzzle: Puzzle, solution: str, visited: int) -> Message:
        return Message(
            "Cells visited: {visited}. Route: {steps} steps, cost {cost}.",
            visited=visited,
            steps=len(solution),
            cost=replay(puzzle, solution).cost,
        )
