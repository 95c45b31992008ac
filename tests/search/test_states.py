"""The searches over positions, against plain exhaustive searches."""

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
from tests.samples import ANDROID, level, warehouses
from tests.toy_kind import Pantry

HALL = " ".join(["m.@.$.....", *["." * 10] * 5, ".........c"])


@settings(max_examples=150)
@given(boards(), st.text("udlrnswe", max_size=12))
def test_they_solve_a_caper_or_prove_that_there_is_no_way(rows, tries):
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
        elif name in ("bfs", "astar"):
            assert (len(result.moves), result.optimal, result.measure) == (fewest, True, "moves")
        else:
            assert (result.status, result.optimal, result.measure) == ("solved", False, None)


@settings(max_examples=40)
@given(warehouses())
def test_they_agree_with_the_planner_in_a_warehouse(level):
    results = {name: game.solve(level, name) for name in ("moves", *STATE_SEARCHES)}
    assert len({result.status for result in results.values()}) == 1
    assert len({len(results[name].moves or "") for name in ("moves", "bfs", "astar")}) == 1


@settings(max_examples=25)
@given(warehouses())
def test_dfs_visits_as_the_recursive_form_does(level):
    puzzle, visited = level.puzzle, {}

    def explore(position):
        visited[position] = True
        if puzzle.is_won(position) or len(visited) == 200:
            return True
        steps = (puzzle.step(position, move) for move in "udrl")
        return any(explore(step.after) for step in steps if step and step.after not in visited)

    explore(puzzle.initial)
    assert list(game.solve(level, "dfs").trace.every_visit())[:200] == list(visited)


def test_greedy_heeds_only_the_estimate():
    tree = game.solve(level(ANDROID), "greedy").trace
    assert [node.priority for node in tree.nodes] == [node.estimate for node in tree.nodes]
    assert tree.expanded() == 11 < game.solve(level(ANDROID), "astar").expanded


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


def test_a_crate_in_a_corner_that_is_no_goal_ends_the_search():
    stuck = level("#####\n#$  #\n# @.#\n#####")
    assert [game.solve(stuck, name).expanded for name in ("bfs", "astar", "greedy")] == [5, 1, 1]
