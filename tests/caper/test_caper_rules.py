import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.core.puzzle import Puzzle
from tests.capers import BRIDGE, CAUGHT, EACH_OTHER, GATE, HOLE, LURE, PlainCaper, boards, caper

EXAMPLES = {BRIDGE: "rEwurrdr", GATE: "rdrur", EACH_OTHER: "rrreeEsdrru", LURE: "rdd", HOLE: "rr"}
walks = st.text("udlrnswe", min_size=30, max_size=80)


def drawn(rows, moves):
    """The pieces after some moves, each with its row, column and pose."""
    puzzle = caper(rows).puzzle
    run = puzzle.run(puzzle.initial, moves)
    assert run.moves.lower() == moves
    return {(piece.name, *puzzle.cell(piece.cell), piece.pose) for piece in puzzle.pieces(run.position)}


@pytest.mark.parametrize(("rows", "solution"), EXAMPLES.items())
def test_each_example(rows, solution):
    level = caper(rows)
    assert game.verify(level, solution) == game.Verdict(True, None, len(solution), solution.count("E"))
    assert game.solve(level, "bfs").moves == solution
    result = game.solve(level)
    assert (result.solver, len(result.moves), result.optimal) == ("astar", len(solution), True)


@pytest.mark.parametrize("solver", ["bfs", "astar"])
def test_the_example_with_no_solution(solver):
    assert game.solve(caper(CAUGHT), solver).status == "unsolvable"


@pytest.mark.parametrize(
    ("rows", "moves", "reason"),
    [
        ("m#c", "r", "move 1 (r) from (0, 0) is illegal: a wall is in the way"),
        ("m.c", "u", "a wall is in the way"),
        ("m~c", "r", "no one can enter water"),
        ("m@~c", "e", "move 1 (e) from (0, 1) is illegal: no one can enter water"),
        ("m$.c", "r", "only the android can push a crate"),
        ("m@.c", "r", "the android is in the way"),
        ("@m.c", "e", "the mouse is in the way"),
        ("m@kc", "e", "the cat is in the way"),
        ("m@oc", "e", "only the mouse fits into a hole"),
        ("m@c", "e", "the cheese is for the mouse alone"),
        ("1.mAc", "r", "the gate is shut"),
        ("2m1.AB.c", "rrr", "move 3 (r) from (0, 3) is illegal: the gate is shut"),
        *((f"@${beyond}. m1c.", "e", "the crate cannot move") for beyond in "#$okA"),
        ("@$c m..", "e", "the crate cannot move"),
        ("@$m c..", "e", "the crate cannot move"),
        ("m.c", "e", "this caper has no android"),
        (CAUGHT, "r", "the cat would catch the mouse"),
        ("mc.", "rr", "the mouse already has the cheese"),
        ("m.c", "r", "the mouse is at (0, 1), and not at the cheese"),
    ],
)
def test_a_refusal_names_its_cause(rows, moves, reason):
    assert reason in game.verify(caper(rows), moves).reason


def test_a_sunk_crate_bears_another():
    rows = "..@..m .$.$~. .....c"
    assert ("crate", 1, 4, "sunk") in drawn(rows, "se")
    assert {("crate", 1, 4, "sunk"), ("crate", 1, 5, "")} <= drawn(rows, "se" + "nwwws" + "eeee")


def test_a_gate_never_shuts_on_a_crate_and_the_android_follows_it_in():
    rows = "@$A.. m1#c."
    assert ("gate_1", 0, 2, "open") in drawn(rows, "r")
    assert {("gate_1", 0, 2, "half"), ("crate", 0, 2, "")} <= drawn(rows, "rel")
    assert {("android", 0, 2, ""), ("crate", 0, 3, "")} <= drawn(rows, "rele")
    assert ("gate_1", 0, 2, "") in drawn(rows, "relee")


def test_the_cat_goes_sideways_first_and_only_after_the_mouse():
    rows = "k...... ....... ....... @....mc"
    assert ("cat", 0, 2, "") in drawn(rows, "l")
    assert ("cat", 0, 0, "") in drawn(rows, "ee")
    assert ("cat", 1, 1, "") in drawn(rows.replace("k..", "k.#"), "l")
    assert ("cat", 0, 0, "") in drawn(rows, "r"), "the cheese wins at once"


def test_a_pounce_is_acted_out_and_taken_back():
    puzzle = caper("m..k .#.c").puzzle
    steps = puzzle.act_out(puzzle.initial, "r")
    assert [step.event for step in steps] == ["walk", "prowl", "pounce", "wait", "undo", "undo", "undo"]
    assert steps[-1].after == puzzle.initial and puzzle.step(puzzle.initial, "r") is None


@settings(max_examples=300)
@given(boards(), walks)
def test_the_rules_agree_with_plain_ones(rows, moves):
    puzzle, plain = caper(rows).puzzle, PlainCaper(rows)
    position, expected = puzzle.initial, plain.start
    for move in moves:
        step, after = puzzle.step(position, move), plain.after(expected, move)
        assert (step is None) == (after is None)
        if step:
            position, expected = step.after, after
            pieces = {position.mouse: "m", position.android: "@", position.cat: "k"} | dict.fromkeys(
                position.crates, "$"
            )
            assert {(puzzle.cell(cell), it) for cell, it in pieces.items() if cell} == expected[0]
        else:
            assert str(puzzle.why_illegal(position, move))


@given(boards(), walks)
def test_the_fast_paths_and_the_acting_agree_with_step(rows, moves):
    puzzle = caper(rows).puzzle
    position, played = puzzle.initial, ""
    for move in moves:
        assert list(puzzle.successors(position)) == list(Puzzle.successors(puzzle, position))
        step, shown = puzzle.step(position, move), position
        for beat in puzzle.act_out(position, move):
            assert {before for before, _after in beat.moved} <= set(puzzle.pieces(shown))
            assert all(abs(after.cell - before.cell) in (0, 1, puzzle.stride) for before, after in beat.moved)
            moved = dict(beat.moved)
            assert {moved.get(piece, piece) for piece in puzzle.pieces(shown)} == set(puzzle.pieces(beat.after))
            shown = beat.after
        if step:
            position, played = step.after, played + move
        assert shown == position
    assert puzzle.run_quickly(puzzle.initial, played + moves) == puzzle.run_by_steps(puzzle.initial, played + moves)
