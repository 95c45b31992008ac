"""A puzzle's `step` is the only rule. Replay and the fast paths must never let through what it refuses."""

import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import solvers
from game.core.budget import Budget
from game.core.puzzle import LONG_RUN
from game.core.replay import replay
from game.maze.rules import Maze
from tests.samples import mazes, warehouses

PACING = "rl" * LONG_RUN


class MazeWithADoor(Maze):
    def step(self, position, move):
        step = super().step(position, move)
        is_locked = step and self.cell(self.player_cell(step.after)) == (0, 2)
        return None if is_locked else step


@pytest.mark.parametrize("before", ["", PACING], ids=["short", "long"])
def test_a_door_in_step_stops_a_replay(before):
    assert replay(Maze(["m00e"]), before + "rrr").problem is None
    played = replay(MazeWithADoor(["m00e"]), before + "rrr")
    assert played.moves == before + "r"
    assert "is illegal" in str(played.problem)


def test_a_search_that_ignores_the_door_is_not_believed():
    with pytest.raises(AssertionError, match="wrong solution"):
        solvers.solve(MazeWithADoor(["m00e"]), "bfs", None, Budget())


@given(mazes())
def test_the_fast_path_agrees_with_step_on_every_move_in_a_maze(drawn):
    maze = drawn.puzzle
    positions = [maze.initial]
    for position in positions:
        for move in maze.letters:
            run = maze.run_by_steps(position, move)
            assert maze.run_quickly(position, move) == run
            if run.position not in positions:
                positions.append(run.position)


def test_the_fast_path_agrees_with_step_on_every_symbol():
    """A door that is drawn with a new symbol is in none of the mazes above."""
    for symbol in set(string.printable) - set("me"):
        maze = Maze([f"m{symbol}e"])
        assert maze.run_quickly(maze.initial, "rr") == maze.run_by_steps(maze.initial, "rr"), symbol


@given(mazes() | warehouses(), st.text("udlr", min_size=60, max_size=200), st.text("udlr", max_size=5), st.booleans())
def test_the_fast_path_agrees_with_step_on_a_long_walk(drawn, tries, ending, stop_at_win):
    puzzle = drawn.puzzle
    position, moves = puzzle.initial, ""
    for move in tries:
        if step := puzzle.step(position, move):
            position, moves = step.after, moves + move
    walk = puzzle.initial, moves + ending, stop_at_win
    assert puzzle.run_quickly(*walk) == puzzle.run_by_steps(*walk)
