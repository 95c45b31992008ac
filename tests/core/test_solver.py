import pytest

from game.core.budget import Budget, Limits, Stopped
from game.core.errors import Message
from game.core.solver import Attempt, Solver, UnsolvableError
from game.maze.rules import Maze

MAZE = Maze(["m0e"])


def solve(run, budget=None, **about):
    return Solver(run, Message(""), **about).solve(Attempt("mine", MAZE, MAZE.initial, budget or Budget()))


def test_only_gains_are_reported():
    def run(attempt):
        for moves in ("rlrlrr", "rlrr", "rlrr", "rlrlrr"):
            attempt.offer(moves)
        return "rr"

    reported = []
    assert solve(run, Budget(on_solution=reported.append)).moves == "rr"
    assert reported == ["rlrlrr", "rlrr", "rr"]


def test_a_wrong_solution_is_never_reported():
    reported = []
    with pytest.raises(AssertionError, match="short of the exit"):
        solve(lambda attempt: attempt.offer("r"), Budget(on_solution=reported.append))
    assert reported == []


def test_the_answer_to_a_side_question_is_not_reported():
    reported = []
    assert solve(lambda _: "rr", Budget(on_solution=reported.append).another(Limits())).moves == "rr"
    assert reported == []


@pytest.mark.parametrize(
    ("error", "status", "was_stopped"),
    [(UnsolvableError("why"), "unsolvable", False), (Stopped(Message("why")), "gave-up", True)],
)
def test_a_proof_and_a_stop(error, status, was_stopped):
    def run(attempt):
        raise error

    result = solve(run, measure="moves")
    assert (result.status, result.reason, result.was_stopped, result.optimal) == (status, "why", was_stopped, False)


def test_finding_nothing_is_a_proof_unless_there_is_an_excuse():
    assert [solve(lambda _: None, excuse=excuse).status for excuse in (None, Message("why"))] == [
        "unsolvable",
        "gave-up",
    ]
