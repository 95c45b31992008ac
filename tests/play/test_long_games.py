"""The quick ways through many moves give what the plain rules give."""

from collections import deque

from hypothesis import given
from hypothesis import strategies as st

from game.core.replay import MOVES_A_SLICE, count_pushes, replay
from game.core.slices import finish
from game.maze.hints import MazeHints
from game.play.autopilot import Autopilot
from game.play.history import LONGEST_RUN, History
from game.play.plans import Plan
from game.warehouse.bit_sets import bits
from game.warehouse.crate_routes import Selection
from game.warehouse.hints import WarehouseHints
from game.warehouse.plan import PlanReader
from game.warehouse.planner import floor
from tests.samples import ANDROID, ROOM, level, mazes, warehouses

PUZZLE = level(ROOM).puzzle
LONG_WIN = "ud" * (2 * LONGEST_RUN + 3) + "RurD"


def wander(puzzle, random, count):
    """Legal moves, and then any."""
    position, moves = puzzle.initial, ""
    for way in random.choices("udlr", k=count):
        if step := puzzle.step(position, way):
            position, moves = step.after, moves + way
    return moves + "".join(random.choices("udlr", k=20))


@given(mazes() | warehouses(), st.randoms(use_true_random=True), st.booleans())
def test_a_run_equals_its_steps(drawn, random, stop_at_win):
    puzzle, moves = drawn.puzzle, wander(drawn.puzzle, random, 300)
    assert puzzle.run_quickly(puzzle.initial, moves, stop_at_win) == puzzle.run_by_steps(
        puzzle.initial, moves, stop_at_win
    )


def test_an_illegal_move_has_its_number_however_late():
    assert f"move {2 * MOVES_A_SLICE + 2} (u)" in str(replay(PUZZLE, "ud" * MOVES_A_SLICE + "uu").problem)


def seek(pilot, index):
    pilot.seek(index)
    while pilot.is_seeking:
        pilot.catch_up()


@given(st.lists(st.integers(0, len(LONG_WIN)), max_size=4))
def test_seeking_reaches_the_position_of_a_replay(indices):
    history = History(PUZZLE)
    pilot = Autopilot(history, LONG_WIN, 0, lambda steps: None)
    for index in indices:
        seek(pilot, index)
        assert (history.moves(), history.position) == (LONG_WIN[:index], replay(PUZZLE, LONG_WIN[:index]).position)
        assert history.now.pushes == count_pushes(LONG_WIN[:index])


def test_after_a_jump_undo_and_redo_still_go_move_by_move():
    history = History(PUZZLE)
    pilot = Autopilot(history, LONG_WIN, 0, lambda steps: None)
    seek(pilot, len(LONG_WIN))
    assert history.is_won and len(history.attempt()) < 10
    assert len(history.undo()) == 1 and history.moves() == LONG_WIN[:-1]
    seek(pilot, 0)
    assert len(history.redo()) == 1 and history.moves() == "u"


def test_a_plan_that_walks_on_after_its_win_ends_at_the_win():
    history = History(PUZZLE)
    history.play("u")
    pilot = Autopilot(history, "d" + LONG_WIN + "ud", 0, lambda steps: None)
    seek(pilot, len(pilot.moves))
    assert pilot.finished
    seek(pilot, 0)
    assert history.moves() == "u"


def test_a_long_plan_follows_the_player_to_its_end():
    maze = level("m" + "0" * 3000 + "e").puzzle
    plan, history = Plan(MazeHints(maze), maze.initial, "r" * 3001), History(maze)
    for left in (2001, 1001, 1):
        history.play("r" * 1000)
        assert plan.from_position(history.position) == "r" * left


def test_a_hint_leaves_out_a_pointless_walk():
    assert WarehouseHints(PUZZLE).opening(PUZZLE.initial, LONG_WIN) == "R"


def test_the_plan_reads_the_same_after_going_back():
    puzzle = level(ANDROID).puzzle
    reader = PlanReader(puzzle, puzzle.initial, "uurDurD")
    reader.seek(7)
    reader.seek(3)
    assert str(reader.read()) == "push C1 S to L8"


def fewest_pushes(puzzle, crate):
    """For each cell that one crate can reach, by trying every step."""
    others = puzzle.initial.crates ^ 1 << crate
    pushes, queue = {puzzle.initial: 0}, deque([puzzle.initial])
    while queue:
        position = queue.popleft()
        for way in "udlr":
            step = puzzle.step(position, way)
            after = step and step.after
            if after and after.crates & others == others:
                count = pushes[position] + (after.crates != position.crates)
                if count < pushes.get(after, 999):
                    pushes[after] = count
                    queue.append(after)
    ranked = sorted(pushes.items(), key=lambda item: -item[1])
    return {(position.crates ^ others).bit_length() - 1: count for position, count in ranked}


@given(warehouses())
def test_a_crate_can_be_sent_exactly_where_it_can_go_in_the_fewest_pushes(drawn):
    puzzle = drawn.puzzle
    for crate in bits(puzzle.initial.crates & puzzle.floor):
        selection, best = Selection(puzzle, puzzle.initial, crate), fewest_pushes(puzzle, crate)
        finish(selection.search)
        assert set(bits(selection.targets)) == best.keys() - {crate}
        for target in bits(selection.targets):
            played = replay(puzzle, moves := finish(selection.moves_to(target)))
            assert played.position.crates == puzzle.initial.crates ^ 1 << crate ^ 1 << target
            assert (played.moves, count_pushes(moves)) == (moves, best[target])


@given(warehouses())
def test_dead_squares_are_the_same_when_found_as_on_a_large_floor(drawn):
    assert floor._live_cells(drawn.puzzle) == floor.Floor.of(drawn.puzzle).live
