"""Depth-first search that keeps its path on the stack."""

from game.maze.rules import Maze
from game.search.trace import REVISIT, VISIT, Route, Trace


def dfs(maze: Maze, trace: Trace) -> Route | None:
    record = trace.events.append
    steps = maze.steps("drul")
    unvisited = bytearray(maze.cells)
    unvisited[maze.start] = False
    path = [maze.start]
    record(VISIT | maze.start)
    while path[-1] != maze.exit:
        for step in steps:
            neighbour = path[-1] + step
            if unvisited[neighbour]:
                unvisited[neighbour] = False
                path.append(neighbour)
                record(VISIT | neighbour)
                break
        else:
            path.pop()
            if not path:
                return None
            record(REVISIT | path[-1])
    return path
