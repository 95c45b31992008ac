import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.core.level import Level
from game.maze.generator import ALGORITHMS, generate_maze
from game.warehouse.generator import generate_warehouse, most_crates

sides = st.integers(5, 16)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@given(rows=sides, columns=sides, seed=st.integers(), loops=st.sampled_from([0, 0.3]), share=st.floats(0, 0.9))
def test_every_maze_is_solvable_at_its_size(algorithm, rows, columns, seed, loops, share):
    maze = generate_maze(rows, columns, algorithm, seed, loops=loops, mud=share, density=share)
    assert (maze.rows, maze.columns) == (rows, columns)
    assert game.solve(Level("maze", maze), "bfs").moves
    if algorithm != "random":
        cells = [cell for cell in range(maze.size) if maze.cells[cell]]
        links = sum(bool(maze.cells[cell + step]) for cell in cells for step in (1, maze.stride))
        assert (links == len(cells) - 1) == (not loops)


@settings(max_examples=40)
@given(sides, sides, st.integers(1, 9), st.integers())
def test_every_warehouse_comes_with_a_solution(rows, columns, crates, seed):
    crates = min(crates, most_crates(rows, columns))
    made = generate_warehouse(rows, columns, crates, seed, effort=3000)
    assert (made.puzzle.rows, made.puzzle.columns, made.puzzle.goals.bit_count()) == (rows, columns, crates)
    assert made.solutions[0]
