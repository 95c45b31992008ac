"""A level as a file gives it: a puzzle or the reason that there is none, and what is said about it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.core.errors import GameError, Message
from game.core.notebook import Pictured
from game.core.puzzle import Puzzle
from game.core.replay import replay


class StoredMoves(NamedTuple):
    """A solution that a file claims, with what the file says about it."""

    moves: str
    title: str = ""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Level(Pictured):
    """One level of a file.

    `number`, `kind`, `title`, `author`, `board` and `error` are public. The other attributes and the
    constructor are internal.
    """

    kind: str
    content: Puzzle | Message = field(repr=False)
    number: int = 1
    title: str | None = None
    author: str | None = None
    search: str | None = None
    """The solver that the file asks for."""
    tip: str | None = field(default=None, repr=False)
    fog: int = field(default=0, repr=False)
    """How far the mouse's lantern reaches. 0 shows the whole maze."""
    rival: str | None = field(default=None, repr=False)
    """The solver that an AI mouse races the player with."""
    notes: tuple[str, ...] = field(default=(), repr=False)
    stored_moves: tuple[StoredMoves, ...] = field(default=(), repr=False)
    """Not yet replayed."""
    invalid_rows: tuple[str, ...] = field(default=(), repr=False)
    """An invalid level's rows as they were read, so that rewriting its file loses nothing."""
    is_from_a_grid: bool = field(default=False, repr=False)
    """Whether its symbols could be given other meanings."""
    is_from_s_to_e: bool = field(default=False, repr=False)
    """Whether S was taken for its start and E for its exit, though its author may have meant saída and entrada."""

    @property
    def error(self) -> str | None:
        """Why the level is invalid, or None."""
        return str(self.content) if isinstance(self.content, Message) else None

    @property
    def board(self) -> list[str] | None:
        """The rows of a valid level, or None."""
        return None if isinstance(self.content, Message) else self.content.board()

    @property
    def puzzle(self) -> Puzzle:
        if isinstance(self.content, Message):
            raise GameError("level {number} is invalid: {cause}", number=self.number, cause=self.content)
        return self.content

    @cached_property
    def solutions(self) -> tuple[str, ...]:
        """The stored solutions that replay to a win, shortest first."""
        replays = (replay(self.puzzle, stored.moves) for stored in self.stored_moves if not self.error)
        return tuple(sorted((found.moves for found in replays if not found.problem), key=len))


@dataclass(frozen=True)
class Collection:
    levels: list[Level]
    title: str | None = None
    author: str | None = None
    notes: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()
    """Text of the file that belongs to nothing here, such as a comment in TOML."""
    warnings: tuple[Message, ...] = ()
    """What was left out that might have been meant as part of a level."""
    format: str = ""
    is_encoding_guessed: bool = False
