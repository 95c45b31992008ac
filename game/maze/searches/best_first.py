"""Best-first search. Dijkstra's algorithm, A* and greedy search differ only in what "best" means.

Dijkstra, "A note on two problems in connexion with graphs" (1959). Hart, Nilsson and Raphael, "A formal
basis for the heuristic determination of minimum cost paths" (1968).
"""

from array import array
from collections.abc import Callable
from heapq import heappop, heappush

from game.maze.rules import Maze
from game.search.trace import ADD, REVISIT, VISIT, Route, Trace, no_links, route_to

_NEVER = 2**32 - 1


def dijkstra(maze: Maze, trace: Trace) -> Route | None:
    return best_first(maze, trace, lambda cost, distance: cost)


def astar(maze: Maze, trace: Trace) -> Route | None:
    return best_first(maze, trace, lambda cost, distance: cost + distance)


def greedy(maze: Maze, trace: Trace) -> Route | None:
    return best_first(maze, trace, lambda cost, distance: distance)


def best_first(maze: Maze, trace: Trace, priority: Callable[[int, int], int]) -> Route | None:
    """Always visit the waiting cell of lowest `priority(cost so far, distance to the exit)`."""
    record, record_turn = trace.events.append, trace.turns.append
    steps = maze.steps("drul")
    unvisited = bytearray(maze.cells)
    came_from = no_links(maze)
    cost_so_far = array("I", [_NEVER]) * maze.size
    heap: list[tuple[int, int, int]] = []
    priorities, distance_to_exit = trace.priorities, maze.distance_to_exit

    def add(cell: int, cost: int) -> None:
        cost_so_far[cell] = cost
        rank = priority(cost, distance_to_exit(cell))
        # Among equals the newest entry goes first, so A* follows one good route instead of all of them at once.
        entry = len(priorities)
        heappush(heap, (rank, -entry, cell))
        priorities.append(rank)
        record(ADD | cell)

    costs, exit = maze.cells, maze.exit
    add(maze.start, 0)
    while heap:
        _, minus_entry, cell = heappop(heap)
        record_turn(-minus_entry)
        if not unvisited[cell]:
            # A cheaper way to this cell was added later and taken first. This is the old entry.
            record(REVISIT | cell)
            continue
        unvisited[cell] = False
        record(VISIT | cell)
        if cell == exit:
            trace.turns.extend([-minus_entry for _, minus_entry, _ in sorted(heap)])
            return route_to(cell, came_from)
        cost_here = cost_so_far[cell]
        for step in steps:
            neighbour = cell + step
            if unvisited[neighbour]:
                cost = cost_here + costs[neighbour]
                if cost < cost_so_far[neighbour]:
                    came_from[neighbour] = cell
                    add(neighbour, cost)
    return None
