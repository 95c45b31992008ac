"""Small searches for the view: the moves that a click asks for, which never outwit the cat, and a cornered mouse."""

from collections import deque
from collections.abc import Callable

from game.caper.layout import Layout, Position
from game.caper.moves import ANDROID_MOVES, MOUSE_MOVES, after_move, android_step, mouse_step
from game.core.slices import Sliced
from game.search.states import Links, moves_to

_MOST_POSITIONS = 100_000
_POSITIONS_A_SLICE = 500
_MOST_RESCUES = 1500
"""Trying this many positions fits in a frame or two."""


def walk_mouse(layout: Layout, start: Position, cell: int) -> Sliced[str | None]:
    """As if the cat stood still."""

    def step(position: Position, move: str) -> Position | None:
        return None if position.mouse == layout.cheese else mouse_step(layout, position, move)

    return _search(start, MOUSE_MOVES, step, lambda position: position.mouse == cell)


def walk_android(layout: Layout, start: Position, cell: int) -> Sliced[str | None]:
    """It pushes nothing."""

    def step(position: Position, move: str) -> Position | None:
        after = android_step(layout, position, move)
        return after if after and after.crates == start.crates else None

    return _search(start, ANDROID_MOVES, step, lambda position: position.android == cell)


def send_crate(layout: Layout, start: Position, crate: int, cell: int) -> Sliced[str | None]:
    """Onto a cell or into its water. The other crates stay where they are."""
    others = start.crates - {crate}
    is_bridged = cell in start.bridges

    def step(position: Position, move: str) -> Position | None:
        after = android_step(layout, position, move)
        return after if after and others <= after.crates and after.bridges <= start.bridges | {cell} else None

    def has_arrived(position: Position) -> bool:
        return cell in position.crates - others or (cell in position.bridges and not is_bridged)

    return _search(start, ANDROID_MOVES, step, has_arrived)


def is_cornered(layout: Layout, start: Position) -> bool:
    """Whether the mouse has no legal step, whatever the android does. False if that would take long to prove."""
    positions, seen = [start], {start}
    for position in positions:
        if len(seen) > _MOST_RESCUES or any(after_move(layout, position, move) for move in MOUSE_MOVES):
            return False
        for move in ANDROID_MOVES:
            after = after_move(layout, position, move)
            if after and after not in seen:
                seen.add(after)
                positions.append(after)
    return True


def _search(
    start: Position,
    letters: str,
    step: Callable[[Position, str], Position | None],
    is_goal: Callable[[Position], bool],
) -> Sliced[str | None]:
    came_from: Links = {start: None}
    queue = deque([start])
    for visited in range(1, _MOST_POSITIONS):
        if not queue:
            break
        if visited % _POSITIONS_A_SLICE == 0:
            yield
        position = queue.popleft()
        if is_goal(position):
            return moves_to(position, came_from)
        for move in letters:
            after = step(position, move)
            if after and after not in came_from:
                came_from[after] = position, move
                queue.append(after)
    return None
