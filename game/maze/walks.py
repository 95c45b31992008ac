"""The mouse's shortest walk to a cell that was clicked."""

from collections import deque

from game.maze.rules import Maze


def walk_in_maze(maze: Maze, start: int, end: int, seen: bytearray | None, most: int) -> str | None:
    """A walk of fewest steps through cells that have been seen, if it takes at most `most`."""
    routes = {start: ""}
    queue = deque([start])
    while queue and end not in routes:
        cell = queue.popleft()
        if cell == maze.exit or len(routes[cell]) == most:
            continue
        for move, offset in maze.offsets.items():
            neighbour = cell + offset
            if maze.cells[neighbour] and neighbour not in routes and (seen is None or seen[neighbour]):
                routes[neighbour] = routes[cell] + move
                queue.append(neighbour)
    return routes.get(end)
