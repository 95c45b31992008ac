import itertools

import pytest

import game
from game.core.replay import replay
from game.core.slices import finish
from game.editor.draft import Draft
from game.maze.rival import Rival
from game.play import scoring
from game.storage.library import bundled_packs
from game.storage.progress import Score

LEVELS = [each for pack in bundled_packs() for each in pack.levels]


def test_there_are_enough_levels_with_names_of_their_own():
    assert sum(each.kind == "warehouse" for each in LEVELS) >= 60
    assert sum(each.kind == "maze" for each in LEVELS) >= 30
    assert len({each.title for each in LEVELS} - {None}) == len(LEVELS)


@pytest.mark.parametrize("level", [each for each in LEVELS if each.title != "No way out"], ids=lambda each: each.title)
def test_par_can_be_reached(level):
    moves = level.solutions[0] if level.kind == "warehouse" else game.solve(level, "astar").moves
    played, par = replay(level.puzzle, moves), scoring.par(level, finish(scoring.shortest_solution(level)))
    assert (played.problem, played.cost) == (None, par)
    assert [
        scoring.stars(level, par, Score(cost, 0, helped))
        for cost, helped in ((par, False), (par, True), (3 * par, False))
    ] == [3, 1, 1]
    if level.rival:
        assert Rival.racing(level.puzzle, level.rival).seconds_needed > par * 0.2


def test_one_mouse_is_truly_trapped():
    assert [each.title for each in LEVELS if each.kind == "maze" and game.solve(each).status == "unsolvable"] == [
        "No way out"
    ]


def test_in_mud_the_shorter_way_is_the_slower():
    for level in next(pack for pack in bundled_packs() if pack.name == "Muddy Paths").levels:
        assert replay(level.puzzle, game.solve(level, "bfs").moves).cost > scoring.par(
            level, finish(scoring.shortest_solution(level))
        )


def test_no_level_mirrors_another():
    def shapes(level):
        turns = itertools.accumulate(range(3), lambda draft, _: draft.rotated(), initial=Draft.of(level))
        return frozenset(rows for draft in turns for rows in (draft.rows, draft.mirrored().rows))

    assert len(set(map(shapes, LEVELS))) == len(LEVELS)
