"""The android's shortest walk to a cell, pushing nothing."""

from game.warehouse.rules import Position, Warehouse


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
