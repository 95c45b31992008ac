"""What a move does to a position. These few functions are all the rules of a caper.

The cat's chase is Robert Abbott's, from Theseus and the Minotaur.
"""

from game.caper.layout import CHEESE, FLOOR, HOLE, NOWHERE, PLATE_OF, WALL, WATER, Layout, Position

MOUSE_MOVES, ANDROID_MOVES = "udlr", "nswe"
DIRECTION_OF = dict(zip(MOUSE_MOVES + ANDROID_MOVES, "udlr" * 2, strict=True))
CAT_STEPS = 2


def after_move(layout: Layout, position: Position, move: str) -> Position | None:
    """The next position, or None if the move is illegal."""
    if position.mouse == layout.cheese:
        return None
    if move in ANDROID_MOVES:
        return android_step(layout, position, move)
    moved = mouse_step(layout, position, move)
    if moved is None:
        return None
    chased = chase(layout, moved)
    if not chased:
        return moved
    return None if is_caught(chased[-1]) else chased[-1]


def is_caught(position: Position) -> bool:
    return position.cat == position.mouse


def can_be_trodden(layout: Layout, position: Position, cell: int) -> bool:
    """Whether the ground there bears the android, the cat or a crate, whoever may be standing on it."""
    ground = layout.ground[cell]
    if ground == FLOOR:
        return True
    if ground in (WALL, HOLE, CHEESE):
        return False
    if ground == WATER:
        return cell in position.bridges
    if ground in PLATE_OF:
        return layout.is_open(ground, position)
    return True


def mouse_step(layout: Layout, position: Position, move: str) -> Position | None:
    """Before the cat answers."""
    mouse, android, cat, crates, bridges = position
    target = mouse + layout.offsets[move]
    if target in (android, cat) or target in crates:
        return None
    if layout.ground[target] in (HOLE, CHEESE) or can_be_trodden(layout, position, target):
        return Position(target, android, cat, crates, bridges)
    return None


def android_step(layout: Layout, position: Position, move: str) -> Position | None:
    mouse, android, cat, crates, bridges = position
    offset = layout.offsets[DIRECTION_OF[move]]
    target = android + offset
    if android == NOWHERE or target in (mouse, cat):
        return None
    if target not in crates:
        return Position(mouse, target, cat, crates, bridges) if can_be_trodden(layout, position, target) else None
    # The ground under the crate is not asked about, so the android can follow it into a gate that would be shut.
    beyond = target + offset
    if beyond in (mouse, cat) or beyond in crates:
        return None
    if can_be_trodden(layout, position, beyond):
        return Position(mouse, target, cat, (crates - {target}) | {beyond}, bridges)
    if layout.ground[beyond] == WATER:
        return Position(mouse, target, cat, crates - {target}, bridges | {beyond})
    return None


def chase(layout: Layout, position: Position) -> list[Position]:
    """The position after each step that the cat takes, when the mouse has just moved. It may end on the mouse."""
    steps: list[Position] = []
    if position.cat == NOWHERE or position.mouse == layout.cheese:
        return steps
    while len(steps) < CAT_STEPS and (cell := _next_cell_of_cat(layout, position)):
        position = Position(position.mouse, position.android, cell, position.crates, position.bridges)
        steps.append(position)
    return steps


def _next_cell_of_cat(layout: Layout, position: Position) -> int | None:
    """Sideways towards the mouse if it can, else up or down towards it."""
    cat, stride = position.cat, layout.stride
    mouse_row, mouse_column = divmod(position.mouse, stride)
    cat_row, cat_column = divmod(cat, stride)
    if mouse_column != cat_column:
        sideways = cat + 1 if mouse_column > cat_column else cat - 1
        if _lets_cat_in(layout, position, sideways):
            return sideways
    if mouse_row != cat_row:
        up_or_down = cat + stride if mouse_row > cat_row else cat - stride
        if _lets_cat_in(layout, position, up_or_down):
            return up_or_down
    return None


def _lets_cat_in(layout: Layout, position: Position, cell: int) -> bool:
    return cell != position.android and cell not in position.crates and can_be_trodden(layout, position, cell)
