"""What a kind gives the AI to perform, on the title screen and in its demo. None of it is in any campaign."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.core.errors import Message
from game.core.level import Level


class Lines(NamedTuple):
    """What is said of a solver at work, in plain words, and who acts it out."""

    thinking: Message
    moving: Message | None = None
    """It may count `{moves}` and `{pushes}`. A solver that thinks on its feet has none."""
    performer: str = ""
    """The piece in a look's table that plays the player's part, if it is not the usual one."""


class Repertoire(NamedTuple):
    lines: dict[str, Lines]
    """By solver, in the order in which they take the stage."""
    levels: str | Callable[[str | None, Random], Level]
    """A file in `levels/`, or what makes a level within a frame: to suit a solver, or with None a small one."""
