"""Cheese & Crates: load levels, solve them and check solutions.

The names in `__all__` are the public API, described in `docs/commands.md`. Every submodule is internal.
"""

from game.api import Verdict, load, loads, solve, verify
from game.core.errors import GameError
from game.core.level import Level
from game.core.result import Result
from game.maze.searches.own import MazeView
from game.resources import __version__

__all__ = ["GameError", "Level", "MazeView", "Result", "Verdict", "__version__", "load", "loads", "solve", "verify"]
