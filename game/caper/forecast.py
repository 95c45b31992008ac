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
        moved = mouse_step(layout, position, layout.offsets[move])
        if moved is None or not (chased := chase(layout, moved)):
            continue
        if is_caught(chased[-1]):
            marks.append(Mark("danger", moved.mouse))
        else:
            shadows.add(chased[-1].cat)
            marks += [Mark(f"step_{move}", moved.mouse, move), Mark(f"answer_to_{move}", chased[-1].cat, move)]
    clawed = {mark.cell for mark in marks if mark.name == "danger"}
    return [Mark("cat_shadow", cell) for cell in shadows - clawed] + marks


def of_a_walk(layout: Layout, position: Position, moves: str) -> list[Mark]:
    """The tracks of both, up to the end of the walk or to where the mouse would be caught."""
    marks, cat_began = [], position.cat
    for move in moves:
        moved = mouse_step(layout, position, layout.offsets[move])
        if moved is None:
            break
        position = moved
        for chased in chase(layout, moved):
            marks.append(Mark("cat_paws", chased.cat, layout.spell([position.cat, chased.cat])))
            position = chased
        if is_caught(position):
            return [*marks[:-1], Mark("danger", position.mouse)]
        marks.append(Mark("mouse_track", position.mouse, move))
    return marks if position.cat == cat_began else [*marks, Mark("cat_shadow", position.cat)]
