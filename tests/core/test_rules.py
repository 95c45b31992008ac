from hypothesis import given
from hypothesis import strategies as st

import game
from game.core.replay import replay
from game.play.history import History
from tests.samples import ANDROID, MOUSE, level, mazes, warehouses


def test_the_android_never_pushes_two_crates():
    verdict = game.verify(level(ANDROID), "ur")
    assert (verdict.solved, verdict.moves) == (False, 1)
    assert "move 2 (r) from (2, 1) is illegal: the crate cannot move" in verdict.reason


def test_a_maze_ends_at_the_cheese():
    assert game.verify(level(MOUSE), "ur").solved
    assert "already reached" in game.verify(level(MOUSE), "url").reason


def test_the_frame_stops_the_mouse():
    assert "a wall is in the way" in game.verify(level(MOUSE), "d").reason


def test_mud_costs_five():
    assert replay(level("m~0e").puzzle, "rrr").cost == 7


def test_pushes_are_counted_whatever_their_case():
    assert game.verify(level(ANDROID), "2(U)rdURd") == game.Verdict(True, None, 7, 2)


@given(mazes() | warehouses(), st.lists(st.text("udlr", min_size=1, max_size=3) | st.none(), max_size=30))
def test_undo_and_redo_restore_every_position(drawn, turns):
    history = History(drawn.puzzle)
    seen = [history.now]
    for moves in turns:
        history.restart() if moves is None else history.play(moves)
        if history.now is not seen[-1]:
            seen.append(history.now)
        assert replay(drawn.puzzle, history.moves()).position == history.position
    for turn in reversed(seen[:-1]):
        history.undo()
        assert history.now == turn
    assert not history.can_undo
    for turn in seen[1:]:
        history.redo()
        assert history.now == turn
