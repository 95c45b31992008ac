"""The marks that show, before the mouse steps, where the cat would go."""

from game.caper.layout import Layout, Position
from game.caper.moves import MOUSE_MOVES, chase, is_caught, mouse_step
from game.core.view import Mark


def of_each_step(layout: Layout, position: Position) -> list[Mark]:
    """Claws where the mouse would be caught.

    Any other step that would move the cat has an arrow. The same arrow is on a shadow of the cat, where it would stop.
    """
    marks, shadows = [], set()
    for move in MOUSE_MOVES:
        moved = mouse_step(layout, position, move)
        if moved is None or not (chased := chase(layout, moved)):
            continue
        if is_caught(chased[-1]):
            marks.append(Mark("danger", moved.mouse))
        else:
            shadows.add(chased[-1].cat)
            marks += [Mark(f"step_{move}", moved.mouse, move), Mark(f"answer_to_{move}", chased[-1].cat, move)]
    clawed = {mark.cell for mark in marks if mark.name == "danger"}
    return [_shadow(cell, position) for cell in shadows - clawed] + marks


def of_a_walk(layout: Layout, start: Position, moves: str) -> list[Mark]:
    """The tracks of both, up to the end of the walk or to where the mouse would be caught."""
    position, marks = start, []
    for move, next_move in zip(moves, moves[1:] + moves[-1:], strict=True):
        moved = mouse_step(layout, position, move)
        if moved is None:
            break
        position = moved
        for chased in chase(layout, moved):
            if chased.cat not in (start.cat, start.mouse, chased.mouse):
                marks.append(Mark("cat_paws", chased.cat, layout.spell([position.cat, chased.cat])))
            position = chased
        if is_caught(position):
            return [*marks, Mark("danger", position.mouse)]
        marks.append(Mark("mouse_track", position.mouse, next_move))
    if position.cat == start.cat:
        return marks
    return [*(mark for mark in marks if mark.cell != position.cat), _shadow(position.cat, start)]


def _shadow(cell: int, now: Position) -> Mark:
    """On the cell that the mouse has yet to leave, it keeps to a corner."""
    return Mark("cat_shadow_aside" if cell == now.mouse else "cat_shadow", cell)
