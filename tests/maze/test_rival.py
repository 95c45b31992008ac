from itertools import groupby

import pytest
from hypothesis import given

from game.core.budget import Budget
from game.lab.timeline import build_timeline
from game.maze.rival import RIVAL_SPEED, Rival
from game.maze.rules import Maze
from game.maze.searches import SEARCHES
from tests.samples import mazes


def test_mud_slows_it():
    maze = Maze(["m~e"])
    rival = Rival.racing(maze, "bfs")
    assert rival.seconds_needed == 6 / RIVAL_SPEED
    rival.clock = 2.5 / RIVAL_SPEED
    assert (rival.place(), rival.has_won) == ((maze.start, maze.start + 1, 0.5), False)
    rival.clock = rival.seconds_needed
    assert (rival.place(), rival.has_won) == ((maze.exit - 1, maze.exit, 1), True)


@pytest.mark.parametrize("solver", SEARCHES)
@given(drawn=mazes())
def test_it_walks_what_the_lab_shows(solver, drawn):
    maze = drawn.puzzle
    rival, timeline = Rival.racing(maze, solver), build_timeline(maze, solver, Budget())
    cells = [cell for cell, _ in groupby(map(timeline.mouse_at, range(timeline.last_beat + 1)))]
    assert rival.seconds_needed * RIVAL_SPEED == sum(map(maze.cost, cells[1:]))
    rival.clock = rival.seconds_needed
    assert (rival.place()[1], rival.has_won) == (cells[-1], timeline.result.status == "solved")


def test_a_large_maze_has_none():
    assert Rival.racing(Maze.from_cells((250, 250), []), "bfs") is None
