"""Keep the right hand on the wall."""

from game.maze.rules import Maze
from game.search.trace import REVISIT, VISIT, Route, Trace

_RIGHT, _AHEAD, _LEFT, _BACK = 1, 0, 3, 2
"""Quarter turns, clockwise."""
_IN_THE_OPEN = 4


def wall_follower(maze: Maze, trace: Trace) -> Route | None:
    record = trace.events.append
    clockwise = maze.steps("urdl")
    # For each cell, a bit for each of the four headings by which it was left, and a fifth for leaving in the open.
    headings_seen = bytearray(maze.size)
    # The path is not needed to choose a step. It is kept so that the answer can leave the loops out.
    path = [maze.start]
    on_path = {maze.start}
    cell, heading = maze.start, clockwise.index(maze.offsets["d"])
    touching = False
    record(VISIT | cell)
    while cell != maze.exit:
        # In the open there is no wall to follow, so go straight until one is met, and put it on the right.
        touching = touching or not maze.cells[cell + clockwise[(heading + _RIGHT) % 4]]
        turns = (_RIGHT, _AHEAD, _LEFT, _BACK) if touching else (_AHEAD, _LEFT, _BACK, _RIGHT)
        turn = next((turn for turn in turns if maze.cells[cell + clockwise[(heading + turn) % 4]]), None)
        if turn is None:
            return None
        touching = touching or turn != _AHEAD
        heading = (heading + turn) % 4
        # Leaving the same cell the same way twice means that it will do so for ever.
        way_out = 1 << (heading if touching else _IN_THE_OPEN)
        if touching and headings_seen[cell] & way_out:
            return None
        headings_seen[cell] |= way_out
        cell += clockwise[heading]
        record((REVISIT if headings_seen[cell] else VISIT) | cell)
        if cell in on_path:
            while path[-1] != cell:
                on_path.remove(path.pop())
        else:
            path.append(cell)
            on_path.add(cell)
    return path
