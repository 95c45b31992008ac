"""The mouse's shortest walks: to a cell that was clicked, and to the edge of what the lantern has shown."""

from collections import deque
from collections.abc import Callable

from game.core.slices import Sliced, finish
from game.maze.rules import Maze

_CELLS_A_SLICE = 4000


def walk_to_cell(maze: Maze, start: int, end: int, seen: bytearray | None) -> Sliced[str | None]:
    if not (0 <= end < maze.size and maze.cells[end]) or (seen is not None and not seen[end]):
        return None
    return (yield from _walk_to_nearest(maze, start, seen, lambda cell: cell == end))


def walk_on(maze: Maze, start: int, seen: bytearray) -> str | None:
    """To the cheese or to a cell beside the unseen, whichever is nearer. None proves that the mouse is trapped."""

    def leads_on(cell: int) -> bool:
        return cell == maze.exit or not all(seen[cell + offset] for offset in maze.offsets.values())

    return finish(_walk_to_nearest(maze, start, seen, leads_on))


def _walk_to_nearest(
    maze: Maze, start: int, seen: bytearray | None, is_wanted: Callable[[int], bool]
) -> Sliced[str | None]:
    """A walk of fewest steps, through cells that have been seen. None goes on past the cheese."""
    entered_by = bytearray(maze.size)
    queue, count = deque([start]), 0
    while queue:
        cell = queue.popleft()
        if is_wanted(cell):
            return (yield from _moves_to(maze, start, cell, entered_by))
        if cell == maze.exit:
            continue
        for move, offset in maze.offsets.items():
            neighbour = cell + offset
            if maze.cells[neighbour] and not entered_by[neighbour] and (seen is None or seen[neighbour]):
                entered_by[neighbour] = ord(move)
                queue.append(neighbour)
        count += 1
        if count % _CELLS_A_SLICE == 0:
            yield
    return None


def _moves_to(maze: Maze, start: int, cell: int, entered_by: bytearray) -> Sliced[str]:
    moves = []
    while cell != start:
        moves.append(chr(entered_by[cell]))
        cell -= maze.offsets[moves[-1]]
        if len(moves) % _CELLS_A_SLICE == 0:
            yield
    return "".join(reversed(moves))
