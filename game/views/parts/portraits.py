"""The face of a kind of level: the character that its player steers."""

from functools import cache
from pathlib import Path

from game.kinds import KINDS
from game.views.stage.look import load_look


@cache
def hero_of(kind_name: str) -> str:
    """Its name in a look's table of pieces."""
    puzzle = KINDS[kind_name].showpiece
    cell = puzzle.player_cell(puzzle.initial)
    *_behind, hero = (piece for piece in puzzle.pieces(puzzle.initial) if piece.cell == cell)
    return hero.name


def portrait(kind_name: str) -> Path:
    look, face = load_look(), KINDS[kind_name].face
    return look.art[face] if face else look.face_of(hero_of(kind_name))
