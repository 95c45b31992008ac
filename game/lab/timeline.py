"""A finished maze search, laid out in time so that any moment can be shown at once.

Time is counted in *beats*. A beat is a step of the search, or one tile of the mouse's walk between steps
or after them. Each cell knows the beats at which it was added, visited and given up, so the picture at a beat
is a comparison for each cell, whichever beat was shown before.
"""

from array import array
from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate

from game import solvers
from game.core.budget import Budget
from game.core.replay import replay
from game.core.result import Result
from game.lab.frontier import FrontierLog
from game.maze.rules import Maze
from game.search.trace import CELL, VISIT, Frontier, Trace, no_links

NEVER = 2**31 - 1
ROUTE_BITS = {"r": 1, "d": 2, "l": 4, "u": 8}


class Timeline:
    def __init__(self, maze: Maze, result: Result) -> None:
        assert isinstance(result.trace, Trace)
        self.log = log = FrontierLog(result.trace)
        self.result = replace(result, trace=None)
        self.cost = replay(maze, result.moves or "").cost
        self.route = array("I", accumulate((maze.offsets[move] for move in result.moves or ""), initial=maze.start))
        self.walks = log.kind in (Frontier.STACK, Frontier.PATH)
        """Whether the mouse itself does the searching. Otherwise it waits for a wave, then runs the route."""
        self._walk = array("I", [maze.start])
        self._beats: array[int] | range = range(log.steps + 1)
        self._distinct = array("I", accumulate(event >> 29 & 1 for event in log.visits))
        dead = array("i", [NEVER]) * maze.size
        if log.kind is Frontier.PATH:
            self._follow_path(dead)
        elif log.kind is Frontier.STACK:
            self._follow_stack(maze, dead)
        else:
            self._find_dead_ends(maze, dead)
        self.search_ends = self._beats[-1]
        self.last_beat = self.search_ends + (0 if self.walks else len(self.route) - 1)
        self.cell_times = self._cell_times(maze, dead)
        """Four numbers a cell: the beats of added, visited and dead end, and `ROUTE_BITS` for its links."""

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

    def _follow_path(self, dead: "array[int]") -> None:
        log = self.log
        self._walk.extend(event & CELL for event in log.visits[1:])
        for step in range(1, log.steps + 1):
            for entry in log.order[log.taken[step - 1] : log.taken[step]]:
                dead[log.cells[entry]] = step
            dead[self._walk[step]] = NEVER

    def _follow_stack(self, maze: Maze, dead: "array[int]") -> None:
        """The stack jumps to its next cell. The mouse walks back to where it saw that cell."""
        log, walk = self.log, self._walk
        seen_from = no_links(maze)
        beats = array("I", [0])
        for step in range(1, log.steps + 1):
            cell = log.current(step)
            if log.is_repeat(step):
                cell = walk[-1]
            elif step > 1:
                while walk[-1] != seen_from[cell]:
                    dead[walk[-1]] = len(walk)
                    walk.append(seen_from[walk[-1]])
            beats.append(len(walk))
            walk.append(cell)
            for neighbour in log.added_in(step):
                seen_from[neighbour] = cell
        self._beats = beats

    def _find_dead_ends(self, maze: Maze, dead: "array[int]") -> None:
        log, cells, stride = self.log, maze.cells, maze.stride
        for step in range(1, log.steps + 1):
            if log.added[step] == log.added[step - 1]:
                cell = log.visits[step] & CELL
                ways = (cells[cell - 1], cells[cell + 1], cells[cell - stride], cells[cell + stride])
                if ways.count(0) == 3 and cell not in (maze.start, maze.exit):
                    dead[cell] = min(dead[cell], step)

    def _cell_times(self, maze: Maze, dead: "array[int]") -> "array[int]":
        log = self.log
        times = array("i", [NEVER, NEVER, NEVER, 0]) * maze.size
        times[2::4] = dead
        entry = 0
        for beat, event, added in zip(self._beats, log.visits, log.added, strict=True):
            if event & VISIT:
                times[4 * (event & CELL) + 1] = beat
            while entry < added:
                at = 4 * log.cells[entry]
                if times[at] == NEVER:
                    times[at] = beat
                entry += 1
        for move, before, after in zip(self.result.moves or "", self.route, self.route[1:], strict=False):
            bit = ROUTE_BITS[move]
            times[4 * before + 3] |= bit
            times[4 * after + 3] |= (bit << 2 | bit >> 2) & 15
        return times


def build_timeline(maze: Maze, solver: str, budget: Budget) -> Timeline | Result:
    """A worker's job. A search that was stopped gives only its result."""
    result = solvers.solve(maze, solver, None, budget)
    return replace(result, trace=None) if result.was_stopped else Timeline(maze, result)
