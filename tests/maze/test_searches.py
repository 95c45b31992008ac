import itertools

import pytest
from hypothesis import given

import game
from game.core.replay import replay
from game.kinds import KINDS
from tests.samples import level, mazes

STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def cells_of(board):
    return {(r, c): symbol for r, row in enumerate(board) for c, symbol in enumerate(row) if symbol != "1"}


def least(board, mud=1, ways="udlr"):
    """The reference: relax every edge until nothing changes (Bellman and Ford)."""
    cells = cells_of(board)
    best = {cell: 0 for cell, symbol in cells.items() if symbol == "m"}
    for _ in cells:
        for (row, column), way in itertools.product(list(best), ways):
            near = row + STEPS[way][0], column + STEPS[way][1]
            if near in cells:
                best[near] = min(best.get(near, 10**6), best[row, column] + (mud if cells[near] == "~" else 1))
    return next((cost for cell, cost in best.items() if cells[cell] == "e"), None)


@pytest.mark.parametrize("solver", list(KINDS["maze"].solvers))
@given(drawn=mazes())
def test_against_the_reference(solver, drawn):
    result, steps = (game.solve(drawn, solver), least(drawn.board, ways="dr" if solver == "bfs-forward" else "udlr"))
    if result.moves is None:
        assert result.status == ("gave-up" if solver in ("bfs-forward", "wall-follower") else "unsolvable")
        assert steps is None or solver == "wall-follower"
        return
    assert game.verify(drawn, result.moves).solved
    assert result.expanded == len(set(result.trace.visited())) > len(result.moves)
    if solver in ("bfs", "bidirectional", "bfs-forward"):
        assert len(result.moves) == steps
    if solver in ("dijkstra", "astar"):
        assert replay(drawn.puzzle, result.moves).cost == least(drawn.board, mud=5)


@pytest.mark.parametrize(("solver", "order"), [("dfs", "drul"), ("backtrack", "rldu")])
@given(drawn=mazes())
def test_depth_first_searches_visit_as_plain_recursion_does(solver, order, drawn):
    cells, visited = cells_of(drawn.board), []

    def search(cell):
        if cell not in cells or cell in visited:
            return False
        visited.append(cell)
        return cells[cell] == "e" or any(search((cell[0] + STEPS[way][0], cell[1] + STEPS[way][1])) for way in order)

    search(drawn.puzzle.cell(drawn.puzzle.start))
    assert [drawn.puzzle.cell(cell) for cell in game.solve(drawn, solver).trace.visited()] == visited


def test_the_wall_follower_notices_a_circle():
    result = game.solve(level("m0000\n00000\n00e00\n00000\n00000"), "wall-follower")
    assert (result.status, "circles" in result.reason) == ("gave-up", True)


def test_moving_ai_scenarios(data):
    lines = (data / "maps" / "maze512-1-0.map.scen").read_text().splitlines()[1:]
    for line, solver in zip(
        lines[:: len(lines) // 24 or 1], itertools.cycle(("bfs", "bidirectional", "astar", "dijkstra"))
    ):
        x, y, to_x, to_y, length = (round(float(field)) for field in line.split()[-5:])
        maze = game.load(data / "maps" / "maze512-1-0.map", start=(y, x), exit=(to_y, to_x))[0]
        assert len(game.solve(maze, solver).moves) == length


def test_astar_is_led_by_its_heuristic():
    room = level("\n".join(["m" + "0" * 19, *["0" * 20] * 18, "0" * 19 + "e"]))
    astar, dijkstra = game.solve(room, "astar"), game.solve(room, "dijkstra")
    assert (astar.expanded, dijkstra.expanded) == (len(astar.moves) + 1, 20 * 20)


@given(mazes())
def test_cells_with_one_way_out(drawn):
    cells = cells_of(drawn.board)
    ways = {(row, column): sum((row + r, column + c) in cells for r, c in STEPS.values()) for row, column in cells}
    found = map(drawn.puzzle.cell, drawn.puzzle.cells_with_one_way_out())
    assert list(found) == [cell for cell in cells if ways[cell] == 1]
