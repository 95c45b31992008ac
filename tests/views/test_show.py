import gc
import multiprocessing
import weakref

import pytest
from click.testing import CliRunner

from game.cli.window import demo
from game.core.replay import count_pushes
from game.views import app


@pytest.fixture
def show(player):
    player.click("AI demo")
    return player.scene


def run_until(player, condition):
    """With no drawing, so that a whole act takes no time. Returns the sentences that came up on the way."""
    said = []
    for _ in range(200_000):
        if condition():
            return list(dict.fromkeys(said))
        player.scene.update(0.1)
        said.append(str(player.scene.acting.sentence))
        player.scene.acting._worker.poll(patience=0.01)
    raise AssertionError(f"still waiting, after {set(said)}")


def next_act(player):
    acting = player.scene.acting
    player.keys("N")
    run_until(player, lambda: player.scene.acting is not acting)


def test_the_show_goes_on_by_itself_says_what_happens_and_keeps_nothing(player, show, monkeypatch):
    written = []
    monkeypatch.setattr(player.window.progress.database, "write", lambda *statements: written.append(statements))
    assert player.says("Ripple tries every path at once")
    assert show.acting.performance._motion.player.piece is show.stage.look.pieces["rival_bfs"]
    maze = weakref.ref(show.stage)
    said = run_until(player, lambda: show.acting.is_over)
    assert said[1:] == [f"Found it! The shortest way is {len(show.acting.performance.moves)} steps.", "Cheese found!"]
    assert show.stage.ground.search.shows_route

    run_until(player, lambda: show.acting.act.kind.name == "warehouse")
    assert multiprocessing.active_children()
    said = run_until(player, lambda: show.acting.is_over)
    pushes = count_pushes(show.acting.performance.moves)
    assert said[-2:] == [f"It has a plan: {pushes} pushes.", "All crates are home!"]
    player.frames()
    gc.collect()
    assert maze() is None
    player.keys("ESCAPE")
    assert not multiprocessing.active_children()
    assert written == []


def test_pause_holds_the_search_and_speed_hurries_it(player, show):
    def beats_in_a_second():
        before = show.stage.ground.search.beat
        show.update(1)
        return show.stage.ground.search.beat - before

    show.update(2)
    usual = beats_in_a_second()
    player.click("PAUSE")
    assert beats_in_a_second() == 0
    player.keys("SPACE", "PAGEUP")
    assert beats_in_a_second() > 1.5 * usual > 0


def test_the_level_on_show_can_be_played_or_looked_at_closer(player, show):
    next_act(player)
    act = show.acting.act
    player.click("Play it")
    assert not multiprocessing.active_children()
    assert player.scene.puzzle == act.level.puzzle and player.scene.playlist.pack.look == act.look
    player.window.scenes.pop()
    run_until(player, lambda: show.acting.performance.moves)
    next_act(player)
    next_act(player)
    player.click("Look closer")
    assert [entrant.solver for entrant in player.scene.contest.entrants] == ["dfs"]
    assert player.scene.contest.puzzle == show.acting.act.level.puzzle


def test_an_act_whose_planner_dies_is_passed_over(player, show):
    next_act(player)
    [worker] = multiprocessing.active_children()
    worker.kill()
    said = run_until(player, lambda: show.acting.act.kind.name == "maze")
    assert not any("has a plan" in sentence for sentence in said)


def test_nothing_covers_the_board(player, show):
    player.frames()
    extent = show.stage.ground.extent
    board = show.stage.rect_of(extent.center, extent.width, extent.height)
    assert [spot.name for spot in show.ui.spots.all if spot.rect.overlaps(board)] == []


@pytest.mark.parametrize(
    ("options", "opened"), [([], "show"), (["--level", "2"], "tour"), (["--solver", "dfs"], "tour")]
)
def test_the_demo_command_opens_the_show_unless_it_is_given_an_option(monkeypatch, options, opened):
    calls = []
    monkeypatch.setattr(app, "showing", lambda: "show")
    monkeypatch.setattr(app, "watching", lambda playlist, solvers: playlist.tour and "tour")
    monkeypatch.setattr(app, "run", calls.append)
    assert CliRunner().invoke(demo, options).exit_code == 0
    assert calls == [opened]
