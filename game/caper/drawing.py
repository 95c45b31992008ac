"""A caper in the editor."""

from game.caper import layout, staging
from game.caper.rules import Caper
from game.core.drawing import Brush, Drawing, Symbol
from game.core.errors import Message
from game.core.puzzle import Puzzle

_MANY = "#.~o$12AB"
"""The symbols of which a level can have any number."""


def _paints(label: Message, symbol: str) -> Brush:
    return Brush(label, symbol, dict.fromkeys(_MANY, symbol))


def _places(label: Message, symbol: str) -> Brush:
    """For a piece of which there is only one."""
    return Brush(label, symbol, dict.fromkeys(_MANY, symbol), lifts={symbol: layout.FLOOR})


class CaperDrawing(Drawing):
    tiles = staging.TILES
    symbols = {
        ".": Symbol("floor"),
        **{symbol: Symbol(tile) for symbol, tile in staging.TILE_OF.items()},
        **{symbol: Symbol("floor", gate) for symbol, gate in staging.GATE_OF.items()},
        "m": Symbol("floor", "mouse"),
        "c": Symbol("floor", "cheese"),
        "@": Symbol("floor", "android"),
        "k": Symbol("floor", "cat"),
        "$": Symbol("floor", "crate"),
    }
    frame = "nothing"
    empty = "."
    blank = ("#" * 11, "#m........#", *["#.........#"] * 4, "#........c#", "#" * 11)
    brushes = {
        "wall": _paints(Message("Wall"), "#"),
        "floor": _paints(Message("Floor"), "."),
        "water": _paints(Message("Water"), "~"),
        "mouse": _places(Message("Mouse"), "m"),
        "cheese": _places(Message("Cheese"), "c"),
        "hole": _paints(Message("Mouse hole"), "o"),
        "android": _places(Message("Android"), "@"),
        "crate": _paints(Message("Crate"), "$"),
        "cat": _places(Message("Cat"), "k"),
        "plate 1": _paints(Message("Circle plate"), "1"),
        "gate A": _paints(Message("Circle gate"), "A"),
        "plate 2": _paints(Message("Triangle plate"), "2"),
        "gate B": _paints(Message("Triangle gate"), "B"),
    }
    eraser = Brush(Message("Erase"), ".", dict.fromkeys(layout.SYMBOLS, "."), goes_under=True)
    keeps_solution = True

    def check_size(self, rows: int, columns: int) -> None:
        layout.check_size(rows, columns)

    def build(self, rows: list[str]) -> Puzzle:
        return Caper(rows)

    def verdict(self, puzzle: Puzzle, solution: str, visited: int) -> Message:
        return Message("Solvable. Fewest moves: {count}.", count=len(solution))
