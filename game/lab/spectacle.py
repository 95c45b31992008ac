"""The search of a small maze, made ready for an audience within a frame."""

from itertools import groupby

from game.core.budget import Budget
from game.core.puzzle import Puzzle
from game.lab.timeline import Timeline, build_timeline
from game.maze.rules import Maze


def search_and_moves(maze: Puzzle, solver: str) -> tuple[Timeline, str]:
    """The moves are all that the mouse makes: where it searches on foot, its wrong turns too."""
    assert isinstance(maze, Maze)
    timeline = build_timeline(maze, solver, Budget())
    return timeline, maze.spell([timeline.mouse_at(beat) for beat in beats_of_moves(timeline)])


def beats_of_moves(timeline: Timeline) -> list[int]:
    """The last beat that the mouse spends in each cell on its way, the first cell included."""
    return [[*stay][-1] for _cell, stay in groupby(range(timeline.last_beat + 1), timeline.mouse_at)]
