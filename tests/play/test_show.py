from itertools import islice, pairwise
from random import Random

import pytest

import game
from game.core.replay import count_pushes, replay
from game.kinds import KINDS
from game.lab.spectacle import search_and_moves
from game.play.show import programme, stock
from game.play.wardrobe import looks
from game.storage.library import bundled_packs
from tests.toy_kind import PANTRY


def acts(count, seed=1, is_small=False):
    return list(islice(programme(Random(seed), is_small), count))


def turned_and_mirrored(board):
    """Only what stands inside counts: the walls' outline and the android's place do not make another level."""
    symbols = {"+": ".", "@": " "}
    cells = [(y, x, symbols.get(symbol, symbol)) for y, row in enumerate(board) for x, symbol in enumerate(row)]
    cells = [cell for cell in cells if cell[2] in "$.*"]
    for turn in range(8):
        cells = [(x, y, symbol) if turn % 2 else (y, -x, symbol) for y, x, symbol in cells]
        top, left = min(cell[0] for cell in cells), min(cell[1] for cell in cells)
        yield frozenset((y - top, x - left, symbol) for y, x, symbol in cells)


def bundled(kind):
    return [level for pack in bundled_packs() for level in pack.levels if level.kind == kind]


def test_each_act_changes_the_kind_the_look_and_the_solver():
    shown = acts(21)
    assert all(one.kind is not other.kind for one, other in pairwise(shown))
    for one, other in zip(shown, shown[3:], strict=False):
        assert one.look != other.look and one.solver != other.solver and one.level.puzzle != other.level.puzzle
    assert {act.look for act in shown} == set(looks())
    assert all(act.look in looks(act.kind.name) and act.solver in act.kind.solvers for act in shown)


def test_no_warehouse_of_the_show_is_a_bundled_one_however_it_is_turned():
    assert len(set(turned_and_mirrored(["$$.", "  ."]))) == 8
    taken = {shape for level in bundled("warehouse") for shape in turned_and_mirrored(level.board)}
    assert len(stock("show.sok")) >= 20
    assert [level.number for level in stock("show.sok") if taken & set(turned_and_mirrored(level.board))] == []


def test_no_caper_of_the_show_is_a_bundled_one():
    def symbols(level):
        """No turn or mirror changes them."""
        return len(level.solutions[0]), "".join(sorted("".join(level.board)))

    assert len(stock("show.toml")) >= 12
    assert not set(map(symbols, stock("show.toml"))) & set(map(symbols, bundled("caper")))


def test_no_maze_of_the_show_has_the_size_of_a_bundled_one():
    def sizes(levels):
        return {frozenset((level.puzzle.rows, level.puzzle.columns)) for level in levels if level.kind == "maze"}

    assert not sizes(act.level for act in acts(21) + acts(3, is_small=True)) & sizes(bundled("maze"))


def test_every_stocked_level_has_a_solution_that_needs_the_plural():
    assert all(count_pushes(level.solutions[0]) > 1 for level in stock("show.sok"))


def test_the_titles_levels_come_with_moves_that_win():
    assert all(not replay(act.level.puzzle, act.ready_moves()).problem for act in acts(8, is_small=True))


@pytest.mark.parametrize("seed", range(5))
def test_every_search_reaches_the_cheese_and_what_is_said_of_it_is_true(seed):
    for act in acts(21, seed)[::3]:
        maze = act.level.puzzle
        timeline, moves = search_and_moves(maze, act.solver)
        played, said = replay(maze, moves), str(act.announce(moves))
        assert not played.problem
        assert timeline.walks == (act.lines.moving is None)
        assert timeline.walks or f"{len(moves)} steps" in said
        if "shortest" in said:
            assert len(moves) == len(game.solve(act.level, "bfs").moves)
        if "quickest" in said:
            assert played.cost == act.kind.par(act.level, None)


def test_a_kind_with_no_repertoire_sits_the_show_out(monkeypatch):
    monkeypatch.setitem(KINDS, "pantry", PANTRY)
    assert [act.kind.name for act in acts(6)] == ["maze", "warehouse", "caper"] * 2
