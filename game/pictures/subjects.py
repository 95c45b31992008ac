"""Choose what draws a run, and in which style."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.level import Level
from game.core.result import Result
from game.kinds import KINDS
from game.lab.cell_notes import Note
from game.lab.timeline import Timeline
from game.lab.tree_timeline import TreeTimeline
from game.maze.rules import Maze
from game.pictures.board import Board
from game.pictures.game_style import GameStyle
from game.pictures.maze_search import MazeSearch
from game.pictures.plan import Plan
from game.pictures.print_style import PrintStyle
from game.pictures.race import Race
from game.pictures.state_search import StateSearch
from game.pictures.style import Style
from game.pictures.subject import Search, Subject
from game.search.tree import SearchTree


class Options(NamedTuple):
    style: str = "game"
    """Or `print`."""
    look: str = ""
    """A folder in `assets/looks`, if not the kind's own."""
    note: Note = Note.NONE
    counts_frame: bool = False


def style_for(level: Level, options: Options) -> Style:
    return PrintStyle() if options.style == "print" else GameStyle(options.look or KINDS[level.kind].look)


def takes_notes(level: Level) -> bool:
    """Whether `Options.note` and `Options.counts_frame` mean anything for it."""
    return isinstance(level.puzzle, Maze)


def of_result(level: Level, result: Result, options: Options) -> Subject:
    if isinstance(level.puzzle, Maze):
        return of_timelines(level, [Timeline(level.puzzle, result)], options)
    if isinstance(result.trace, SearchTree):
        return of_timelines(level, [TreeTimeline(level.puzzle, result)], options)
    return Plan(level, Board(level.puzzle, style_for(level, options)), result)


def of_timelines(level: Level, timelines: Sequence[Timeline | TreeTimeline], options: Options) -> Subject:
    """Several make a race."""
    board = Board(level.puzzle, style_for(level, options))
    searches: list[Search] = []
    for timeline in timelines:
        if isinstance(timeline, Timeline):
            searches.append(MazeSearch(level, board, timeline, options.note, options.counts_frame))
        else:
            searches.append(StateSearch(level, board, timeline))
    return searches[0] if len(searches) == 1 else Race(searches)
