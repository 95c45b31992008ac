"""Why a move is illegal, in words."""

from game.caper import moves
from game.caper.layout import CHEESE, HOLE, NOWHERE, PLATE_OF, WALL, WATER, Layout, Position
from game.core.errors import Message

_BY_GROUND = {
    WALL: Message("a wall is in the way"),
    WATER: Message("no one can enter water"),
    HOLE: Message("only the mouse fits into a hole"),
    CHEESE: Message("the cheese is for the mouse alone"),
} | dict.fromkeys(PLATE_OF, Message("the gate is shut"))


def why_illegal(layout: Layout, position: Position, move: str) -> Message:
    is_mouse, offset = move in moves.MOUSE_MOVES, layout.offsets[moves.DIRECTION_OF[move]]
    mover = position.mouse if is_mouse else position.android
    target = mover + offset
    if position.mouse == layout.cheese:
        return Message("the mouse already has the cheese")
    if mover == NOWHERE:
        return Message("this caper has no android")
    if is_mouse and moves.mouse_step(layout, position, move):
        return Message("the cat would catch the mouse")
    if target in position.crates:
        return Message("only the android can push a crate") if is_mouse else Message("the crate cannot move")
    by_character = {
        position.mouse: Message("the mouse is in the way"),
        position.android: Message("the android is in the way"),
        position.cat: Message("the cat is in the way"),
    }
    return by_character.get(target) or _BY_GROUND[layout.ground[target]]
