"""How a kind of level is drawn in the editor: its symbols, its brushes, and what makes a drawing a level."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from game.core.errors import Message
from game.core.puzzle import Puzzle
from game.core.view import Spread

ERASE = "erase"


class Symbol(NamedTuple):
    """What a character of a drawing stands for."""

    tile: str
    piece: str = ""
    pose: str = ""


class Brush(NamedTuple):
    label: Message
    symbol: str
    """What its button shows."""
    turns: Mapping[str, str]
    """What it turns each symbol into. It leaves any other alone."""
    lifts: Mapping[str, str] = {}
    """For a piece of which a level has one: what is left where it stood. Such a piece can be dragged."""
    goes_under: bool = False
    """Whether it paints under such a piece, where another brush would drag it."""


class Drawing(ABC):
    tiles: ClassVar[tuple[str, ...]]
    symbols: ClassVar[Mapping[str, Symbol]]
    frame: ClassVar[str]
    """The tile that is shown around the drawing."""
    empty: ClassVar[str]
    """The symbol that fills new lines."""
    blank: ClassVar[tuple[str, ...]]
    brushes: ClassVar[Mapping[str, Brush]]
    eraser: ClassVar[Brush]
    settings: ClassVar[tuple[str, ...]] = ()
    """Which of a level's `search`, `fog` and `rival` can be set."""
    keeps_solution: ClassVar[bool] = False
    """Whether a level is saved with the solution of its verdict."""

    def brush(self, name: str) -> Brush:
        return self.eraser if name == ERASE else self.brushes[name]

    @abstractmethod
    def check_size(self, rows: int, columns: int) -> None:
        """Raises `LevelError` past the kind's limit."""

    @abstractmethod
    def build(self, rows: list[str]) -> Puzzle:
        """With cells numbered as they are drawn. Raises `LevelError` if that is no level yet."""

    def tidied(self, puzzle: Puzzle) -> Puzzle:
        """As it is played and saved."""
        return puzzle

    def remark(self, puzzle: Puzzle) -> tuple[Spread, Message] | None:
        """Cells that its author should know about, and why."""
        return None

    def verdict(self, puzzle: Puzzle, solution: str, visited: int) -> Message:
        return Message("Solvable. Moves: {count}.", count=len(solution))
