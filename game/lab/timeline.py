"""A finished maze search, laid out in time so that any moment can be shown at once.

Time is counted in *beats*. A beat is a step of the search, or one tile of the mouse's walk between steps
or after them. Each cell knows the beats at which it was added, visited and given up, so the picture at a beat
is a comparison for each cell, whichever beat was shown before.
"""

import copy
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from game.core.budget import Budget
from game.core.result import Result
from game.core.solver import Attempt
from game.maze.mouse_walk import NEVER, MouseWalk, is_walked, route_of
from game.maze.rules import Maze
from game.maze.searches import search_named
from game.search.frontier import FrontierLog
from game.search.trace import CELL, REVISIT, VISIT, Frontier, Trace

__all__ = ["NEVER", "ROUTE_BITS", "Timeline", "build_timeline"]

ROUTE_BITS = {"r": 1, "d": 2, "l": 4, "u": 8}


class Timeline:
    def __init__(self, maze: Maze, result: Result) -> None:
        trace = result.trace or Trace(Frontier.SEEN)
        assert isinstance(trace, Trace)
        self.left_out = trace.left_out
        self.log = FrontierLog(trace)
        self.result = replace(result, trace=None)
        self.route = route_of(maze, result.moves or "")
        self.cost = sum(map(maze.cells.__getitem__, self.route[1:]))
        self.route_links = _links(maze, self.route, result.moves or "")
        """For each cell, the `ROUTE_BITS` of the sides through which the route passes."""
        self.walks = is_walked(trace)
        """Whether the mouse itself does the searching. Otherwise it waits for a wave, then runs the route."""
        walk = MouseWalk(maze, trace) if self.walks else None
        self._walk = walk.cells if walk else array("I")
        self._beats: Sequence[int] = walk.beats if walk else range(self.log.steps + 1)
        self.added_at, self.visited_at = _first_times(maze, trace, self._beats)
        """For each cell, the beat at which that first happened to it, or `NEVER`."""
        self.dead_at = walk.dead_at if walk else _dead_ends(maze, self.visited_at)
        """For each cell, the beat at which it proved to be a dead end, or `NEVER`."""
        self._distinct = _distinct_visits(trace, self.log)
        self.search_ends = self._beats[-1]
        self.last_beat = self.search_ends if self.walks else self.search_ends + len(self.route) - 1

    def with_only_the_route(self) -> "Timeline":
        bare = copy.copy(self)
        bare.added_at = bare.visited_at = bare.dead_at = array("i", [NEVER]) * len(self.added_at)
        return bare

    def step_at(self, beat: float) -> int:
        return bisect_right(self._beats, int(beat)) - 1

    def beat_of(self, step: int) -> int:
        return self._beats[step]

    def visited_by(self, step: int) -> int:
        return self._distinct[step]

    def mouse_at(self, beat: int) -> int:
        if self.walks:
            return self._walk[min(max(beat, 0), len(self._walk) - 1)]
        return self.route[min(max(beat - self.search_ends, 0), len(self.route) - 1)]


def _first_times(maze: Maze, trace: Trace, beats: Sequence[int]) -> tuple["array[int]", "array[int]"]:
    added_at = array("i", [NEVER]) * maze.size
    visited_at = array("i", [NEVER]) * maze.size
    later_beats = iter(beats)
    beat = next(later_beats)
    for event in trace.events:
        if event >= VISIT:
            beat = next(later_beats)
            if event < REVISIT:
                visited_at[event & CELL] = beat
        elif added_at[event] == NEVER:
            added_at[event] = beat
    if trace.frontier is Frontier.PATH:
        # A path is added to by stepping, so its trace has only the visits.
        added_at = visited_at
    return added_at, visited_at


def _dead_ends(maze: Maze, visited_at: "array[int]") -> "array[int]":
    """A wave knows a cell with one way out for a dead end as soon as it gets there."""
    dead_at = array("i", [NEVER]) * maze.size
    for cell in maze.cells_with_one_way_out():
        dead_at[cell] = visited_at[cell]
    dead_at[maze.start] = dead_at[maze.exit] = NEVER
    return dead_at


def _distinct_visits(trace: Trace, log: FrontierLog) -> Sequence[int]:
    """For each step, how many different cells have been visited by then."""
    if trace.expanded() == log.steps:
        return range(log.steps + 1)
    return array("I", accumulate([event < REVISIT for event in log.visits[1:]], initial=0))


def _links(maze: Maze, route: Sequence[int], moves: str) -> bytes:
    letters = moves.encode()
    ways_out = letters.translate(bytes.maketrans(b"rdlu", bytes(ROUTE_BITS[side] for side in "rdlu")))
    ways_in = letters.translate(bytes.maketrans(b"rdlu", bytes(ROUTE_BITS[side] for side in "lurd")))
    links = bytearray(maze.size)
    for cell, way_in, way_out in zip(route, b"\0" + ways_in, ways_out + b"\0", strict=True):
        links[cell] |= way_in | way_out
    return bytes(links)


def build_timeline(maze: Maze, solver: str, budget: Budget) -> Timeline:
    """A worker's job."""
    # Not through `game.solvers`, so that a worker that has just started need not import every kind first.
    return Timeline(maze, search_named(solver).solve(Attempt(solver, maze, maze.initial, budget)))
