"""The examples in docs/architecture.md, each put where the page says."""

import game
from game.core.budget import Budget
from game.core.solver import Attempt
from tests.samples import ANDROID, MOUSE, example, level


def test_the_kinds_file_is_read(pantry):
    (found,) = game.loads(example("pantry.toml"))
    assert (found.kind, found.title) == ("pantry", "Locked out")
    assert game.solve(found).moves == "wweeeee"


def test_the_solver_solves_both_kinds():
    module = {}
    exec(example("game/search/wander.py"), module)
    for text in (MOUSE, ANDROID):
        puzzle = level(text).puzzle
        result = module["WANDER"].solve(Attempt("wander", puzzle, puzzle.initial, Budget()))
        assert result.status == "solved"
