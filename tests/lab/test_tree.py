"""The tree of a search over states: its frontier, its words and its layout."""

import json

import pytest
from hypothesis import given, settings

from game.core.budget import Budget
from game.kinds import KINDS
from game.lab.tree_layout import TreeLayout
from game.lab.tree_narration import TreeNarrator
from game.lab.tree_timeline import build_tree_timeline
from game.search import tree as trees
from game.search.states import STATE_SEARCHES
from tests.capers import BRIDGE, caper
from tests.samples import ANDROID, ROOM, level, warehouses, write


def watched(drawn, solver):
    timeline = build_tree_timeline(drawn.puzzle, solver, Budget(most_positions=400))
    return timeline, TreeNarrator(KINDS[drawn.kind].notation(drawn.puzzle), timeline.tree, timeline.result)


@pytest.mark.parametrize("solver", STATE_SEARCHES)
@settings(max_examples=12)
@given(drawn=warehouses())
def test_the_frontier_is_true_and_each_node_follows_from_its_parent(solver, drawn):
    timeline, narrator = watched(drawn, solver)
    tree, puzzle = timeline.tree, drawn.puzzle
    for step in range(min(tree.steps, 60)):
        waiting = list(narrator.waiting(step))
        assert waiting[0] == tree.current[step + 1]
        assert len(waiting) == sum(node.is_waiting(step) for node in tree.nodes)
        assert narrator.why(step + 1) and narrator.parts(step + 1)[-1] in [line.part for line in narrator.listing]
    for node in tree.nodes[1:]:
        assert (node.move, node.position) in puzzle.successors(tree.nodes[node.parent].position)
    if timeline.result.moves is not None:
        assert timeline.solution_nodes == tree.path_to(tree.current[-1])
        assert puzzle.is_won(timeline.position_at(timeline.last_beat))


def told(narrator, step):
    return [f"{each.operator}: {each.reason}" for each in narrator.successors(step)]


def test_a_crate_keeps_its_name_down_the_tree():
    timeline, narrator = watched(level(ANDROID), "bfs")
    assert [str(narrator.made_by(node)) for node in timeline.solution_nodes[4::3]] == [
        "push C1 S to L8",
        "push C2 S to L9",
    ]
    assert (timeline.tree.steps, told(narrator, 3)[0]) == (40, "push C1 N to L2: new: S4")


def test_a_capers_moves_are_the_mouses_first():
    _timeline, narrator = watched(caper(BRIDGE), "bfs")
    assert told(narrator, 1) == [
        "mouse N: illegal: the android is in the way",
        "mouse S: illegal: a wall is in the way",
        "mouse E to (2, 2): new: S1",
        "mouse W: illegal: a wall is in the way",
        "android N: illegal: a wall is in the way",
        "android S: illegal: the mouse is in the way",
        "push E to (1, 3): new: S2",
        "android W: illegal: a wall is in the way",
    ]


def test_a_long_search_is_recorded_up_to_its_limit_and_says_so(run, monkeypatch):
    write("sitecustomize.py", "import game.search.tree\ngame.search.tree.MOST_STEPS = 5")
    monkeypatch.setenv("PYTHONPATH", ".")
    printed = run("solve", write("a.xsb", ANDROID), "--solver", "bfs", "--trace").stdout
    assert printed.count("Step ") == 5 and "it has 5 of the 40 steps" in printed and "Moves: uurDurD" in printed
    record = json.loads(run("solve", "a.xsb", "--solver", "bfs", "--trace", "--json").stdout)
    assert (record["recorded"], record["expanded"], len(record["visited"])) == (5, 40, 5)
    assert record["visited"][1] == {"android": [2, 1], "crates": [[2, 2], [2, 3]]}


def test_a_large_board_records_fewer_steps():
    rows = ["#" * 200, "#@$." + " " * 195 + "#", *["#" + " " * 198 + "#"] * 197, "#" * 200]
    assert trees.most_steps(level("\n".join(rows)).puzzle) == 245 < trees.most_steps(level(ANDROID).puzzle) == 5000


@pytest.mark.parametrize("solver", ["bfs", "dfs"])
def test_no_two_nodes_share_a_seat_and_a_part_keeps_to_its_room(solver):
    tree = watched(level(ROOM), solver)[0].tree
    layout = TreeLayout(tree)
    assert layout.whole().seats.keys() == set(range(len(tree.nodes)))
    for step in range(tree.steps + 1):
        current = tree.current[step]
        part = layout.around(current, step, 8, 5)
        assert part.leaves <= 8 and part.levels <= 5 and max(part.seats) < tree.size_at(step)
        assert {
            current,
            *(offer.node for offer in tree.offers[step] if offer.fate is trees.Fate.NEW),
        } <= part.seats.keys()
        for level_number in range(part.levels):
            places = sorted(seat.across for seat in part.seats.values() if seat.level == level_number)
            assert all(after - before >= 1 for before, after in zip(places, places[1:], strict=False))
