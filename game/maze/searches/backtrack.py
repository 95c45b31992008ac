"""The trapped mouse: backtracking with one explicit stack.

The exercise's `mazeStack` is `stack` here, and its `MazeCell` is a cell's number (see `core/grid.py`).
"""

from game.maze.rules import Maze
from game.search.trace import ADD, REVISIT, VISIT, Route, Trace, no_links, route_to


def backtrack(maze: Maze, trace: Trace) -> Route | None:
    record = trace.events.append
    # The last neighbour pushed is the first one tried, so the mouse prefers right, left, down, up.
    steps = maze.steps("udlr")
    unvisited = bytearray(maze.cells)
    came_from = no_links(maze)
    stack: list[int] = []
    cell = maze.start
    while cell != maze.exit:
        # A cell can be pushed twice before its turn comes. The second turn finds nothing left to push.
        record((VISIT if unvisited[cell] else REVISIT) | cell)
        unvisited[cell] = False
        for step in steps:
            neighbour = cell + step
            if unvisited[neighbour]:
                came_from[neighbour] = cell
                stack.append(neighbour)
                record(ADD | neighbour)
        if not stack:
            return None
        cell = stack.pop()
    record(VISIT | cell)
    return route_to(cell, came_from)
