"""All that the rest of the game knows about a kind of level. Each kind's folder fills one in."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.errors import Message
from game.core.level import Level
from game.core.puzzle import Puzzle
from game.core.solver import Solver


@dataclass(frozen=True)
class Words:
    title: Message
    """Such as "Maze"."""
    aim: Message
    victory: Message


@dataclass(frozen=True)
class Kind:
    puzzle: type[Puzzle]
    words: Words
    hint_solver: str
    par: Callable[[Level, str | None], int | None]
    """The cost that earns three stars, given the shortest solution that came with the level. None if unknown."""
    has_lab: bool
    """Whether its searches are watched in the lab. Otherwise, to watch is to see a solution played."""
    look: str
    """A folder in `assets/looks`."""
    showpiece: Puzzle
    """The picture on its card in the menu."""
    noun: Message
    """Such as "a maze"."""
    solvers: dict[str, Solver]
    """By name, in the order in which they are offered."""
    default_solver: str
    own_solver: Solver | None = None
    """What runs a user's own `FILE.py:FUNCTION`, if the kind takes them."""

    @property
    def name(self) -> str:
        return self.puzzle.kind
