"""The face of a kind of level: the character that its player steers."""

from functools import cache
from pathlib import Path

from game.kinds import KINDS
from game.views.stage.look import load_look


@cache
def portrait(kind_name: str) -> Path:
    puzzle, look = KINDS[kind_name].showpiece, load_look()
    cell = puzzle.player_cell(puzzle.initial)
    *_behind, hero = (piece for piece in puzzle.pieces(puzzle.initial) if piece.cell == cell)
    return look.art[look.pieces[hero.name].still()]
