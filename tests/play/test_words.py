"""What the bundled packs say of themselves is true."""

import re
from itertools import groupby

import pytest

import game
from game.core.replay import replay
from game.maze.rival import RIVAL_SPEED, RIVALS, Rival
from game.play import scoring
from game.storage.library import bundled_packs
from tests.sitting import Sitting, bundled

PACKS = {pack.name: pack for pack in bundled_packs()}
LEVELS = [level for pack in PACKS.values() for level in pack.levels]
TIPS = [level.tip for level in LEVELS if level.tip]
COUNT = r"(?i)\b(\d+|two|three|four|five|six|seven|eight|nine|ten|twelve)\b"


def about(name, words):
    """The pack's levels, for as long as it makes this claim."""
    assert words in PACKS[name].about
    return PACKS[name].levels


def test_no_tip_asks_for_help():
    assert not [tip for tip in TIPS if re.search(r"(?i)\b(hints?|AI|lab|editor|solutions?|help|ask|paste)\b", tip)]


def test_no_tip_names_a_key_or_a_search():
    named = r"(?i)\b(keys?|arrows?|press|enter|tab|space|ctrl|shift|escape|dfs|bfs|[b-hj-z])\b"
    assert not [tip for tip in TIPS if re.search(named, tip)]


def test_the_tips_about_the_pointer_and_mud_hold(home):
    corner = Sitting(bundled("Round the corner"), home)
    corner.click(2, 2)
    corner.click(4, 4)
    assert stars(corner) == 3
    puddles = Sitting(bundled("Puddles"), home)
    puddles.walk("rr")
    assert f"costs {puddles.history.now.cost - 1}." in puddles.level.tip
    for title in ("Puddles", "Wet night"):
        assert least_cost_of_fewest_steps(bundled(title).puzzle) > scoring.par(bundled(title), None)


def stars(sitting):
    return scoring.stars_of(sitting.level, sitting.session.par, sitting.progress)


def test_a_tip_names_only_its_own_rival():
    for level in LEVELS:
        named = [solver for solver, rival in RIVALS.items() if re.search(rf"\b{rival.name}\b", level.tip or "")]
        assert named == ([level.rival] if level.rival and level.tip else [])


def test_only_the_packs_whose_counts_are_checked_give_any():
    assert [name for name, pack in PACKS.items() if re.search(COUNT, pack.about)] == ["First Shift", "Loading Bay"]
    assert len({level.tip for level in about("First Shift", "Ten small rooms")} - {None}) == 10
    assert len(PACKS["First Shift"].levels) == 10
    assert {level.puzzle.initial.crates.bit_count() for level in about("Loading Bay", "Two or three")} == {2, 3}


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_a_pack_has_the_kinds_that_it_lists(pack):
    assert {level.kind for level in pack.levels} == set(pack.kinds)


def test_the_first_pack_shows_all_that_it_promises():
    levels = about("First Nibbles", "the mud, the fog and a rival")
    assert any("~" in "".join(level.board) for level in levels)
    assert any(level.fog for level in levels) and any(level.rival for level in levels)


def least_cost_of_fewest_steps(maze):
    ring, visited = {maze.start: 0}, set()
    while maze.exit not in ring:
        visited |= ring.keys()
        steps = [(cost, cell + offset) for cell, cost in ring.items() for offset in maze.offsets.values()]
        dearest_first = sorted(steps, reverse=True)
        ring = {cell: cost + maze.cost(cell) for cost, cell in dearest_first if maze.cost(cell) and cell not in visited}
    return ring[maze.exit]


def test_in_mud_a_shortest_way_is_seldom_the_quickest():
    levels = about("Muddy Paths", "seldom the quickest")
    assert sum(least_cost_of_fewest_steps(level.puzzle) == scoring.par(level, None) for level in levels) <= 2


def test_the_lantern_is_always_needed():
    assert all(level.fog for level in about("Lantern Walk", "lantern"))


def test_only_the_last_rival_is_perfect():
    levels = about("Mouse Race", "The last never puts a paw wrong")
    walked = [Rival.racing(level.puzzle, level.rival).seconds_needed * RIVAL_SPEED for level in levels]
    is_perfect = [cost == scoring.par(level, None) for cost, level in zip(walked, levels, strict=True)]
    assert is_perfect == [False] * (len(levels) - 1) + [True]


def test_titles_that_describe_a_rival_have_that_rival():
    assert (bundled("Wall hugger").rival, bundled("Greedy guts").rival) == ("wall-follower", "greedy")
    assert bundled("Fog run").fog


def test_at_night_some_crate_is_always_parked_and_fetched_again():
    for level in about("Night Shift", "park and fetch again"):
        puzzle = level.puzzle
        position, first_cell, pushed = puzzle.initial, {}, []
        for move in level.solutions[0].lower():
            step = puzzle.step(position, move)
            position = step.after
            for before, after in step.moved[1:]:
                first_cell[after.cell] = first_cell.pop(before.cell, before.cell)
                pushed.append(first_cell[after.cell])
        assert len(list(groupby(pushed))) > len(set(pushed))


def test_the_door_is_shut_from_the_side_where_work_is_left():
    level = bundled("Mind the door")
    before_the_last_crate = replay(level.puzzle, level.solutions[0][:-3]).position
    assert before_the_last_crate.crates >> level.puzzle.index(2, 4) & 1
    assert len(game.solve(level, "moves").moves) == len(level.solutions[0])
