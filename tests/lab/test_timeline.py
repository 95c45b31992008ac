import pytest
from hypothesis import given

from game.core.budget import Budget
from game.kinds import KINDS
from game.lab.narration import narrate
from game.lab.playback import Playback
from game.lab.timeline import build_timeline
from tests.samples import MOUSE, SEVEN, level, mazes


@pytest.mark.parametrize("solver", list(KINDS["maze"].solvers))
@given(drawn=mazes())
def test_the_mouse_never_jumps_and_the_panel_is_true(solver, drawn):
    maze = drawn.puzzle
    timeline = build_timeline(maze, solver, Budget())
    for beat in range(timeline.last_beat):
        assert timeline.mouse_at(beat + 1) - timeline.mouse_at(beat) in (0, *maze.offsets.values())
        assert str(narrate(maze, timeline, beat))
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
