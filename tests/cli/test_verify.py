"""`verify` with plans and cells, and what `solve` says that it has proved."""

import json

import pytest

import game
from game import language
from game.warehouse.plan import describe
from tests.samples import ANDROID, MOUSE, level, write

PLAN = "move N to L4, move N to L1, move E to L2, push C1 S to L8,\nmove N to L2, move E to L3, push C2 S to L9"
MUD = "m~~e\n0000"


@pytest.mark.parametrize(
    "written",
    [
        PLAN,
        PLAN.upper().replace(", ", "; "),
        "\r\n".join(f"{number}. {action.strip()}." for number, action in enumerate(PLAN.split(","), 1)),
        "move north, move N, move east, push S, move N, move E, push C2 south",
        "L7 L4 L1 L2 L5 L2 L3 L6",
        "(3, 1) -> (2, 1) -> (1, 1) -> (1, 2) -> (2, 2) -> (1, 2) -> (1, 3) -> (2, 3)",
        "Solution\nuurDurD\nNotes: push the left crate first",
    ],
)
def test_the_exercises_plan_as_people_write_it(written):
    assert game.verify(level(ANDROID), written) == game.Verdict(True, None, 7, 2)


@pytest.mark.parametrize("tongue", ["en", "pt", "es"])
def test_a_plan_in_each_language_with_west_and_east(tongue):
    puzzle, moves = level(ANDROID).puzzle, "rluurDurD"
    language.use(tongue)
    written = "\n".join(map(language.translate, describe(puzzle, puzzle.initial, moves)))
    assert game.verify(level(ANDROID), written) == game.Verdict(True, None, 9, 2)
    assert game.verify(level(ANDROID), f"move E to L8, move O to L7, {PLAN}").solved


@pytest.mark.parametrize(
    ("old", "new", "reason", "legal"),
    [
        ("to L1", "to L2", "action 2 says “move N to L2”, but it would move N to L1", 1),
        ("push C1", "push C2", "action 4 says “push C2 S to L8”, but it would push C1 S to L8", 3),
        ("push C1 S to L8", "move S to L5", "but it would push C1 S to L8", 3),
        ("move N to L4", "push N to L4", "but it would move N to L4", 0),
        ("move N to L1", "move W to L1", "move 2 (l) from (2, 1) is illegal: a wall is in the way", 1),
        (", push C2 S to L9", "", "goals still without a crate: 1", 6),
    ],
)
def test_all_that_an_action_says_is_checked(old, new, reason, legal):
    verdict = game.verify(level(ANDROID), PLAN.replace(old, new))
    assert (verdict.solved, verdict.moves) == (False, legal) and reason in verdict.reason


def test_an_action_that_makes_no_sense_is_an_error():
    with pytest.raises(game.GameError, match="action 2 is not understood: “move up to L1”"):
        game.verify(level(ANDROID), PLAN.replace("N to L1", "up to L1"))


def test_it_reads_what_solve_prints(run):
    printed = run("solve", write("a.xsb", ANDROID), "--solver", "astar", "--trace").stdout
    assert run("verify", "a.xsb", "-", input=printed).exit_code == 0


@pytest.mark.parametrize(
    "cells",
    [
        [(2, 2), (1, 2), (1, 3)],
        iter([[2, 2], [1, 2], [1, 3]]),
        "[(2, 2), (1, 2), (1, 3)]",
        "[[2,2],[1,2],[1,3]]",
        "path = (2 2) (1 2) (1 3)",
        "2,2\r\n1,2\r\n1,3\r\n",
        "(2,2)-(1,2)-(1,3)",
        "\uff082\uff0c2\uff09 (1,2) (1,3)",
        "([(2, 2), (1, 2), (1, 3)], 2)",
        "(2,2) (1,2) (1,3) (2 steps)",
        "Found a route of 2 steps:\n1. (2, 2)\n2. (1, 2)\n3. (1, 3)",
        '```\n"2.0","2.0"\n"1.0","2.0"\n"1.0","3.0"\n```',
    ],
)
def test_a_list_of_cells(cells):
    assert game.verify(level(MOUSE), cells) == game.Verdict(True, None, 2, 0)


@pytest.mark.parametrize(
    ("cells", "reason", "legal"),
    [
        ("(2, 2) (1, 3)", "it jumps from (2, 2) to (1, 3)", 0),
        ("(2, 2) (1, 2) (1, 3) (0, 0)", "it jumps from (1, 3) to (0, 0)", 2),
        ("(2, 2) (2, 3) (0, 0)", "a wall is in the way", 0),
        ("(3, 3) (2, 3) (2, 4)", "cells count from 0, with no frame", 0),
        ("(1, 2) (1, 3)", "it does not begin at the start (2, 2)", 0),
        ([], "it does not begin at the start (2, 2)", 0),
    ],
)
def test_a_wrong_list_of_cells(cells, reason, legal):
    verdict = game.verify(level(MOUSE), cells)
    assert (verdict.solved, verdict.moves) == (False, legal) and reason in verdict.reason


@pytest.mark.parametrize("end", ["(1,4", "(7)", ", (1,", "[1, 4, 0]]"])
def test_half_a_cell_at_the_end_is_an_error(end):
    with pytest.raises(game.GameError, match="no whole cell"):
        game.verify(level(MOUSE), f"(2,2) (1,2) (1,3) {end}")


def test_a_routes_cost_and_the_best_possible(run):
    record = json.loads(run("verify", write("mud.txt", MUD), "rrr", "--json").stdout)
    assert (record["solved"], record["cost"], record["best_cost"], record["best_steps"]) == (True, 11, 5, 3)
    assert (
        "It costs 11. The least possible cost is 5, and the fewest steps are 3."
        in run("verify", "mud.txt", "rrr").stdout
    )
    assert game.verify(level(MUD), "drrru").cost == 5


@pytest.mark.parametrize(
    ("board", "solver", "measure", "words"),
    [
        (MUD, "bfs", "steps", "3 steps at a cost of 11. The number of steps is proved optimal."),
        (MUD, "bidirectional", "steps", "The number of steps is"),
        (MUD, "dijkstra", "cost", "5 steps. The cost is proved optimal."),
        (MUD, "astar", "cost", "The cost is"),
        (MUD, "greedy", None, "at a cost of 11.\n"),
        (ANDROID, "pushes", "pushes", "The number of pushes is"),
        (ANDROID, "moves", "moves", "The number of moves is"),
        (ANDROID, "fast", None, "2 pushes.\n"),
    ],
)
def test_optimal_names_its_measure(run, board, solver, measure, words):
    assert game.solve(level(board), solver).measure == measure
    assert words in run("solve", write("a.txt", board), "--solver", solver).stdout


def test_the_json_has_the_measure(run):
    records = run("solve", write("a.txt", f"{MUD}\n\nm1e"), "--solver", "bfs", "--json").stdout.splitlines()
    assert [(each["optimal"], each["measure"]) for each in map(json.loads, records)] == [(True, "steps"), (False, None)]
