"""Cheese & Crates: load levels, solve them and check solutions.

The names in `__all__` are the public API, described in `docs/commands.md`. Every submodule is internal.
"""

from typing import TYPE_CHECKING

from game.core.errors import GameError
from game.core.level import Level
from game.core.result import Result
from game.maze.searches.own import MazeView
from game.resources import __version__

if TYPE_CHECKING:
    from game.api import Verdict, load, loads, solve, verify

__all__ = ["GameError", "Level", "MazeView", "Result", "Verdict", "__version__", "load", "loads", "solve", "verify"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """`api` needs every reader and solver. A worker needs few and must start quickly, so it waits until asked."""
        if name not in __all__:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from game import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
