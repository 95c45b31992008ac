"""Help costs stars, says so first, and cannot be had for nothing by way of the lab or the editor."""

import pytest

import game
from game.play.scoring import par, stars_of
from tests.views.campaigns import play


def stars(player, level):
    return stars_of(level, par(level, None), player.window.progress)


def accept_help(player, key):
    player.keys(key)
    assert player.says("Help costs stars")
    player.keys("ENTER")


def test_the_first_hint_says_what_it_costs_and_may_be_declined(launch):
    player = launch()
    play(player, "Mind the door")
    player.keys("H")
    assert player.says("Help costs stars")
    player.click("Not now")
    assert not player.says("with help") and not player.scene.ai.hint
    accept_help(player, "H")
    assert player.says("with help") and player.scene.ai.hint
    player.keys("R")
    assert not player.says("with help") and not player.scene.ai.hint
    player = launch()
    play(player, "Mind the door")
    assert not player.says("with help")
    player.keys("H")
    assert player.says("with help") and not player.scene.dialog


def test_pasted_moves_are_help_through_undo_and_redo(player, monkeypatch):
    level = play(player, "A whiff of cheese")
    moves = game.solve(level, "bfs").moves
    monkeypatch.setattr(player.window, "get_clipboard_text", lambda: moves[:-1])
    accept_help(player, "CTRL+V")
    player.until(lambda: player.scene.history.moves() == moves[:-1])
    player.keys(*"Z" * len(moves), *"Y" * len(moves))
    player.walk(moves[-1])
    assert stars(player, level) == 1
    player.keys("R")
    player.walk(moves)
    assert stars(player, level) == 3


@pytest.mark.parametrize("key", ["L", "E"], ids=["lab", "editor"])
def test_a_look_under_the_fog_is_help_until_a_restart(launch, key):
    player = launch()
    level = play(player, "Lights out")
    accept_help(player, key)
    player = launch()
    play(player, "Lights out")
    assert player.says("with help")
    player.keys("R")
    player.walk(game.solve(level, "bfs").moves)
    assert stars(player, level) == 3


def test_the_lab_is_free_where_there_is_no_fog(player):
    play(player, "Puddles")
    player.keys("L")
    assert not player.scene.dialog
    play(player, "Puddles")
    assert not player.says("with help")


def test_the_editors_trial_of_a_level_in_fog_earns_one_star(player):
    level = play(player, "Lights out")
    accept_help(player, "E")
    player.keys("P", "R")
    player.walk(game.solve(level, "bfs").moves)
    assert stars(player, level) == 1


def test_no_way_out_is_won_by_exploring_and_then_saying_so(player):
    level = play(player, "No way out")
    accept_help(player, "H")
    player.until(lambda: player.scene.ai.hint)
    player.keys("R", "X")
    assert player.says("still paths to explore") and not player.window.progress.is_finished(level.puzzle)
    while moves := player.scene.session.way_on():
        player.walk(moves)
    player.until(lambda: player.says("You have seen every path"))
    player.keys("ENTER")
    player.until(lambda: player.says("You found it out!"))
    assert stars(player, level) == 3
    player.keys("ENTER")
    assert player.scene.level.title == "Wet night"


def test_a_proved_claim_ends_the_game_like_any_win(player):
    play(player, "No way out")
    session = player.scene.session
    while moves := session.way_on():
        player.walk(moves)
    player.keys("X")
    player.until(lambda: player.says("You found it out!"))
    walked = session.history.moves()
    player.walk("udlr")
    player.click(player.cell(1, 1))
    for key in "H", "TAB":
        player.keys(key)
        assert not player.scene.ai.is_thinking and not player.scene.dialog
    player.let_pass(1)
    assert player.says("You found it out!") and not player.scene.dialog
    assert session.history.moves() == walked
    player.keys("R")
    player.walk("r")
    assert session.history.moves() == "r" and not player.says("You found it out!")
