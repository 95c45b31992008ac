"""Breadth-first search: from the start, in two directions only, and from both ends."""

from collections import deque

from game.maze.rules import Maze
from game.search.trace import ADD, VISIT, Route, Trace, no_links, route_to


def bfs(maze: Maze, trace: Trace, directions: str = "drul") -> Route | None:
    record = trace.events.append
    steps = maze.steps(directions)
    unseen = bytearray(maze.cells)
    unseen[maze.start] = False
    came_from = no_links(maze)
    queue = deque([maze.start])
    record(ADD | maze.start)
    while queue:
        cell = queue.popleft()
        record(VISIT | cell)
        if cell == maze.exit:
            return route_to(cell, came_from)
        for step in steps:
            neighbour = cell + step
            if unseen[neighbour]:
                # Marking on entry keeps each cell in the queue at most once.
                unseen[neighbour] = False
                came_from[neighbour] = cell
                queue.append(neighbour)
                record(ADD | neighbour)
    return None


def bfs_forward(maze: Maze, trace: Trace) -> Route | None:
    return bfs(maze, trace, "dr")


def bidirectional(maze: Maze, trace: Trace) -> Route | None:
    record = trace.events.append
    steps = maze.steps("drul")
    came_from = no_links(maze)
    queues = {1: deque([maze.start]), 2: deque([maze.exit])}
    seen_by = bytearray(maze.size)
    seen_by[maze.start], seen_by[maze.exit] = 1, 2
    record(ADD | maze.start)
    if maze.start == maze.exit:
        record(VISIT | maze.start)
        return [maze.start]
    record(ADD | maze.exit)
    side, other = 1, 2
    while queues[side]:
        # The sides take turns a whole ring at a time. That is why their first meeting is a shortest route.
        for _ in range(len(queues[side])):
            cell = queues[side].popleft()
            record(VISIT | cell)
            for step in steps:
                neighbour = cell + step
                if seen_by[neighbour] == other:
                    # The other side still has this cell in its queue. Visiting it closes the gap.
                    record(VISIT | neighbour)
                    route = route_to(cell, came_from) + route_to(neighbour, came_from)[::-1]
                    return route if side == 1 else route[::-1]
                if maze.cells[neighbour] and not seen_by[neighbour]:
                    seen_by[neighbour] = side
                    came_from[neighbour] = cell
                    queues[side].append(neighbour)
                    record(ADD | neighbour)
        side, other = other, side
    return None
