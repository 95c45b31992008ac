"""`bfs` and `astar` over positions, against plain exhaustive searches."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game import solvers
from game.core.budget import Budget
from game.core.solver import Attempt
from game.search.states import STATE_SEARCHES
from tests.capers import PlainCaper, boards, caper
from tests.samples import warehouses
from tests.toy_kind import Pantry

HALL = " ".join(["m.@.$.....", *["." * 10] * 5, ".........c"])


@settings(max_examples=250)
@given(boards(), st.text("udlrnswe", max_size=12))
def test_both_find_the_fewest_moves_in_a_caper_or_prove_that_there_is_no_way(rows, tries):
    puzzle, plain = caper(rows).puzzle, PlainCaper(rows)
    start, plain_start = puzzle.initial, plain.start
    for move in tries:
        if step := puzzle.step(start, move):
            start, plain_start = step.after, plain.after(plain_start, move)
    fewest = plain.fewest_moves(plain_start)
    assert puzzle.estimator()(start) <= (math.inf if fewest is None else fewest)
    for name in STATE_SEARCHES:
        result = solvers.solve(puzzle, name, start, Budget())
        if fewest is None:
            assert result.status == "unsolvable"
        else:
            assert (len(result.moves), result.optimal) == (fewest, True)


@settings(max_examples=40)
@given(warehouses())
def test_both_agree_with_the_planner_in_a_warehouse(level):
    results = [game.solve(level, name) for name in ("moves", *STATE_SEARCHES)]
    assert len({(result.status, len(result.moves or "")) for result in results}) == 1


@pytest.mark.parametrize("name", STATE_SEARCHES)
def test_they_need_only_step_and_is_won(name):
    pantry = Pantry(["k.m.Dc"])
    assert STATE_SEARCHES[name].solve(Attempt(name, pantry, pantry.initial, Budget())).moves == "wweeeee"


def test_the_estimate_spares_astar_most_of_the_work():
    by_bfs, by_astar = (game.solve(caper(HALL), name) for name in ("bfs", "astar"))
    assert len(by_astar.moves) == 15 and by_astar.expanded == 16 and by_bfs.expanded > 1000


def test_astar_sees_at_once_that_water_cannot_be_crossed():
    result = game.solve(caper("$.@.~.. ....~.. m...~.c"), "astar")
    assert (result.status, result.expanded) == ("unsolvable", 1)


@pytest.mark.parametrize("name", STATE_SEARCHES)
def test_they_keep_to_a_limit(name):
    rows = " ".join(["m.@" + "." * 27, *[".$" * 15, "." * 30] * 10, "~" * 30, "~" * 30, "c" + "." * 29])
    result = game.solve(caper(rows), name, time_limit=0.2)
    assert result.status == "gave-up" and "time limit" in result.reason
