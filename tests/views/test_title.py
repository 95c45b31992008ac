import multiprocessing

import pytest

import game
from game.kinds import KINDS
from game.storage.library import campaign
from tests.toy_kind import PANTRY


@pytest.fixture
def asked(player, monkeypatch):
    """Notes which scenes are asked for, and opens none."""
    calls = []
    monkeypatch.setattr(player.window.scenes, "push", lambda *given, **named: calls.append((*given, *named.values())))
    return calls


def reached_by_arrows(player):
    spots = player.scene.front().ui.spots
    found = [spots.focus]
    for name in found:
        for arrow in ("UP", "DOWN", "LEFT", "RIGHT"):
            spots.focus = name
            player.keys(arrow)
            if spots.focus not in found:
                found.append(spots.focus)
    return set(found)


def test_one_enter_starts_the_first_level_and_play_then_leads_to_the_next(player):
    first, second = campaign()[0].levels[:2]
    player.frames(2)
    assert player.says(first.title)
    player.keys("ENTER")
    assert player.scene.level == first
    player.window.progress.record_win(first.puzzle, game.solve(first).moves, helped=False)
    player.window.scenes.unwind()
    assert player.says(second.title)
    player.click("play")
    assert player.scene.level == second


def test_the_first_frame_waits_for_no_level(player):
    player.frames()
    assert player.scene.attraction.performance is None
    assert campaign()[0].name not in " ".join(player.window.easel.texts)
    player.frames()
    assert player.scene.attraction.performance


def test_the_ai_plays_in_silence_with_no_worker_and_rests_when_the_window_does(player, monkeypatch):
    heard, attraction = [], player.scene.attraction
    monkeypatch.setattr(player.window.sounds, "play", heard.append)
    player.frames(2)
    first = attraction.performance
    player.let_pass(5)
    assert first.made == 0 and not player.scene.update(0.1)
    player.wake()
    player.let_pass(30)
    assert first.is_won and attraction.performance.stage.look is not first.stage.look
    assert not heard and not multiprocessing.active_children()


def test_the_buttons_keep_clear_of_the_board(player):
    player.frames(2)
    stage = player.scene.attraction.performance.stage
    board = stage.rect_of(stage.ground.extent.center, *stage.ground.extent.size)
    assert [spot.name for spot in player.scene.ui.spots.all if spot.rect.overlaps(board)] == []


def test_escape_goes_to_quit_before_it_quits(player):
    player.keys("ESCAPE")
    player.frames()
    assert not player.window.closed
    player.keys("ESCAPE")
    player.frames()
    assert player.window.closed


def test_the_arrows_reach_every_button_with_a_third_kind_too(player, asked, monkeypatch):
    monkeypatch.setitem(KINDS, "pantry", PANTRY)
    assert not player.says("…")
    assert reached_by_arrows(player) == {"play", "Levels", *KINDS, "AI demo", "Lab", "Editor", "Settings", "Quit"}
    player.click("Levels", "warehouse", "pantry", "AI demo", "Lab", "Editor")
    journeys = [("journey",), ("journey", KINDS["warehouse"]), ("journey", PANTRY)]
    assert asked == [*journeys, ("show",), ("lab door",), ("editor",)]


def test_the_lab_leads_to_a_search_a_race_and_the_classics(player):
    def solvers_after(*keys):
        player.keys(*keys)
        solvers = [entrant.solver for entrant in player.scene.contest.entrants]
        player.keys("ESCAPE", "ESCAPE")
        return solvers

    player.click("Lab")
    door = player.scene
    assert solvers_after("ENTER", "ENTER") == ["bfs"]
    player.click("races", "Start")
    assert solvers_after("ENTER") == ["dfs", "bfs", "astar"]
    player.click("classics")
    assert player.scene.shelf.pack.name == "Classics"
    player.keys("ESCAPE")
    assert player.scene is door
    assert reached_by_arrows(player) == {"searches", "races", "states", "classics", "Random maze", "Open a file"}


def test_the_lab_races_on_a_random_maze(player):
    player.click("Lab", "Random maze", "Race")
    player.until(lambda: player.scene.dialog)
    player.click("Start")
    assert len(player.scene.contest.entrants) == 3
