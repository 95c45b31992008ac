import subprocess
import sys

import pytest
from hypothesis import given

from game.core.budget import Budget
from game.kinds import KINDS
from game.lab.narration import Narrator
from game.lab.playback import Playback
from game.lab.timeline import NEVER, ROUTE_BITS, build_timeline
from tests.samples import MOUSE, SEVEN, level, mazes


@pytest.mark.parametrize("solver", list(KINDS["maze"].solvers))
@given(drawn=mazes())
def test_the_mouse_never_jumps_and_the_panel_is_true(solver, drawn):
    maze = drawn.puzzle
    timeline = build_timeline(maze, solver, Budget())
    for beat in range(timeline.last_beat):
        assert timeline.mouse_at(beat + 1) - timeline.mouse_at(beat) in (0, *maze.offsets.values())
        assert str(Narrator(maze, timeline).what(beat))
    assert (timeline.mouse_at(timeline.last_beat) == maze.exit) == (timeline.result.status == "solved")
    log = timeline.log
    for step in range(1, log.steps):
        waiting = [entry.cell for entry in log.waiting(step)]
        assert len(waiting) == log.size(step)
        assert waiting[0] == log.current(step if solver in ("dfs", "wall-follower") else step + 1)


def test_the_stack_shows_its_duplicates():
    maze = level(MOUSE).puzzle
    log = build_timeline(maze, "backtrack", Budget()).log
    assert [maze.cell(entry.cell) for entry in log.waiting(4)] == [(1, 1), (1, 1), (1, 2)]


def test_the_dfs_mouse_walks_sixteen_steps():
    timeline = build_timeline(level(SEVEN).puzzle, "dfs", Budget())
    assert sum(timeline.mouse_at(beat) != timeline.mouse_at(beat + 1) for beat in range(timeline.last_beat)) == 16


def test_stepping_back_undoes_stepping_on():
    playback = Playback([build_timeline(level(MOUSE).puzzle, "backtrack", Budget())])
    for by, beat in ((1, 1), (1, 2), (-1, 1), (-1, 0), (-1, 0)):
        playback.step(by)
        playback.advance(10)
        assert playback.beat == beat


@pytest.mark.parametrize("solver", KINDS["maze"].solvers)
@given(drawn=mazes())
def test_each_cell_has_the_beats_of_the_log(solver, drawn):
    maze = drawn.puzzle
    timeline = build_timeline(maze, solver, Budget())
    added, visited, log = {}, {}, timeline.log
    for step in range(log.steps + 1):
        if step:
            visited.setdefault(log.current(step), timeline.beat_of(step))
        for cell in log.added_in(step):
            added.setdefault(cell, timeline.beat_of(step))
        assert timeline.visited_by(step) == len(visited)
    assert list(timeline.added_at) == [added.get(cell, NEVER) for cell in range(maze.size)]
    assert list(timeline.visited_at) == [visited.get(cell, NEVER) for cell in range(maze.size)]


@pytest.mark.parametrize(("solver", "dead_at"), [("bfs", 3), ("dfs", 4)])
def test_a_dead_end_and_the_links_of_the_route(solver, dead_at):
    maze = level("m0e\n101").puzzle
    timeline = build_timeline(maze, solver, Budget())
    assert {maze.cell(cell): at for cell, at in enumerate(timeline.dead_at) if at != NEVER} == {(1, 1): dead_at}
    left, right = ROUTE_BITS["l"], ROUTE_BITS["r"]
    links = {maze.cell(cell): sides for cell, sides in enumerate(timeline.route_links) if sides}
    assert links == {(0, 0): right, (0, 1): left | right, (0, 2): left}


def test_with_no_route_the_last_cell_added_is_still_in_the_right_queue():
    maze = level("m10e").puzzle
    log = build_timeline(maze, "bidirectional", Budget()).log
    assert [(maze.cell(entry.cell), entry.side) for entry in log.waiting(log.steps)] == [((0, 2), 1)]


def test_a_new_worker_can_build_one_without_the_readers_or_the_planner():
    code = "import sys, game.worker.child, game.lab.timeline; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"game.lab.timeline", "game.formats", "game.warehouse"}.intersection(modules) == {"game.lab.timeline"}
