"""Turn a click on a cell into a walk."""

from collections import deque
from collections.abc import Container

from game.rules.grid import Position
from game.rules.maze import Maze
from game.rules.warehouse import Warehouse


def walk_in_maze(maze: Maze, start: int, end: int, known: Container[int] | None, most: int) -> str | None:
    """A walk of fewest steps through known cells, if it takes at most `most`."""
    routes = {start: ""}
    queue = deque([start])
    while queue and end not in routes:
        cell = queue.popleft()
        for move, offset in maze.offsets.items() if cell != maze.exit and len(routes[cell]) < most else ():
            neighbour = cell + offset
            if maze.cells[neighbour] and neighbour not in routes and (known is None or neighbour in known):
                routes[neighbour] = routes[cell] + move
                queue.append(neighbour)
    return routes.get(end)


def walk_in_warehouse(warehouse: Warehouse, position: Position, end: int) -> str | None:
    free = warehouse.flags_of(warehouse.floor & ~position.crates)
    return walk_between(warehouse, free, position.player, end) if free[end] else None


def walk_between(warehouse: Warehouse, free: bytearray, start: int, end: int) -> str | None:
    """A shortest walk over the free cells, going straight where it can."""
    offsets = warehouse.offsets
    distances, queue = {end: 0}, [end]
    for cell in queue:
        if cell == start:
            break
        for offset in offsets.values():
            if free[cell + offset] and cell + offset not in distances:
                distances[cell + offset] = distances[cell] + 1
                queue.append(cell + offset)
    else:
        return None
    moves, move = [], "u"
    for left in reversed(range(distances[start])):
        if distances.get(start + offsets[move]) != left:
            move = next(way for way in offsets if distances.get(start + offsets[way]) == left)
        moves.append(move)
        start += offsets[move]
    return "".join(moves)
