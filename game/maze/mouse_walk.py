"""Where the mouse steps while a search runs. The lab's mouse and a rival both follow this.

Time is counted in beats. Under a depth-first search the mouse itself does the searching, a tile a beat. Under any
other it waits for the answer, and then runs the route.
"""

from array import array
from collections.abc import Sequence
from itertools import accumulate

from game.maze.rules import Maze
from game.search.trace import CELL, REVISIT, VISIT, Frontier, Trace, no_links

NEVER = 2**31 - 1
"""The beat of something that does not happen."""


def is_walked(trace: Trace) -> bool:
    """Whether the mouse itself does the searching."""
    return trace.frontier in (Frontier.STACK, Frontier.PATH)


def route_of(maze: Maze, moves: str) -> "array[int]":
    """The cells that some moves lead through, with the start."""
    return array("I", accumulate(map(maze.offsets.__getitem__, moves), initial=maze.start))


class MouseWalk:
    """The mouse's steps under a search that `is_walked`."""

    def __init__(self, maze: Maze, trace: Trace) -> None:
        self.cells = array("I", [maze.start])
        """Where it is at each beat."""
        self.beats: Sequence[int] = range(1)
        """The beat of each step of the search."""
        self.dead_at = array("i", [NEVER]) * maze.size
        """For each cell, the beat at which the mouse backed out of it for good."""
        if trace.frontier is Frontier.PATH:
            self._follow_path(maze, trace)
        else:
            self._follow_stack(maze, trace)

    def _follow_path(self, maze: Maze, trace: Trace) -> None:
        """Each cell is next to the one before. To come back to a cell of the path is to give up all after it."""
        self.cells.extend([event & CELL for event in trace.events])
        self.beats = range(len(self.cells))
        dead_at, is_on_path = self.dead_at, bytearray(maze.size)
        path: list[int] = []
        for beat, cell in enumerate(self.cells):
            if is_on_path[cell]:
                while path[-1] != cell:
                    left = path.pop()
                    is_on_path[left], dead_at[left] = False, beat
            else:
                path.append(cell)
                is_on_path[cell], dead_at[cell] = True, NEVER

    def _follow_stack(self, maze: Maze, trace: Trace) -> None:
        """The stack jumps to its next cell. The mouse walks back to where it saw that cell."""
        walk, dead_at = self.cells, self.dead_at
        beats = self.beats = array("I", [0])
        seen_from = no_links(maze)
        here = seen_from[maze.start] = maze.start
        for event in trace.events:
            if event < VISIT:
                seen_from[event] = here
                continue
            if event < REVISIT:
                cell = event & CELL
                while here != seen_from[cell]:
                    dead_at[here] = len(walk)
                    here = seen_from[here]
                    walk.append(here)
                here = cell
            beats.append(len(walk))
            walk.append(here)
