"""Playing with a gamepad."""

import game
from game.editor.draft import Draft
from game.views.actions import Action
from game.views.bindings import DEFAULTS
from tests.samples import ANDROID, CORRIDOR, ROOM, level
from tests.views.pads import Pad


def test_a_gamepad_alone_picks_a_level_wins_it_and_quits(player, pad):
    pad.choose("warehouse")
    assert player.says("First Shift")
    pad.tap("a")
    scene = player.scene
    assert scene.level.kind == "warehouse"
    pad.walk(game.solve(scene.level).moves.lower())
    player.until(lambda: scene.ending.victory)
    pad.tap("a")
    assert player.scene.level.number == scene.level.number + 1
    pad.tap("b", "b", "b", "a")
    assert player.window.closed


def test_the_buttons_undo_redo_restart_and_hint(player, pad, start):
    scene = start(ROOM)
    pad.walk("urr")
    pad.tap("x", "x")
    assert scene.history.moves() == "u"
    pad.set(lefttrigger=100)
    pad.tap("x")
    assert scene.history.moves() == "ur"
    pad.tap("y")
    assert scene.history.moves() == ""
    pad.set(lefttrigger=0)
    pad.tap("y", "a")
    player.until(lambda: scene.ai.hint)


def test_a_stick_takes_one_step_for_a_flick_and_runs_when_held(player, pad, start):
    scene = start(ROOM)
    for tremble in (-30, -65, -55, -62, -45, -61, 0):
        pad.set(lefty=tremble)
    assert scene.history.moves() == "u"
    pad.set(leftx=70, lefty=0)
    pad.set(leftx=65, lefty=72)
    pad.set(leftx=0, lefty=0)
    assert scene.history.moves() == "ur", "a diagonal takes no stray step"

    scene = start(CORRIDOR)
    pad.set(leftx=100)
    player.until(lambda: scene.history.now.steps >= 5)
    pad.set(leftx=0)
    steps = scene.history.now.steps
    player.frames(5, 0.1)
    assert scene.history.now.steps == steps


def test_a_gamepad_changes_settings_and_backs_out_of_choosing_a_key(player, pad):
    pad.tap("start")
    pad.choose("command SETTINGS")
    pad.tap("dpdown", "dpright")
    assert player.window.settings.muted
    pad.choose("Keys")
    pad.tap("a")
    assert player.says("Press a key")
    pad.tap("x", "b")
    assert not player.says("Press a key") and player.window.keymap.is_default
    pad.tap("b")
    assert len(player.window.scenes) == 1


def test_a_gamepad_paints_in_the_editor(player, pad):
    player.window.scenes.push("editor", Draft.of(level(ROOM)))
    before = player.scene.editing.draft
    pad.tap("dpdown", "dpright", "a")
    assert player.scene.editing.draft != before
    pad.tap("x")
    assert player.scene.editing.draft == before


def test_labels_name_the_buttons_until_a_key_is_pressed(player, pad, start):
    start(ANDROID)
    assert "Start" not in player.texts()
    pad.walk("u")
    assert "Start" in player.texts() and "Q" not in player.texts()
    player.walk("d")
    assert "Q" in player.texts() and "Start" not in player.texts()


def test_a_gamepad_can_come_and_go_during_play(manager, player, start):
    scene = start(CORRIDOR)
    player.frames(2)
    pad = Pad(player)
    manager.dispatch_event("on_connect", pad.controller)
    player.frames()
    pad.set(dpright=1)
    assert pad.is_open and scene.history.moves() == "r"
    manager.dispatch_event("on_disconnect", pad.controller)
    player.frames(10, 0.1)
    assert not pad.is_open and scene.history.moves() == "r", "the button that was down is let go"


def test_a_window_in_the_background_ignores_the_gamepad(player, pad, start):
    scene = start(CORRIDOR)
    player.send("on_deactivate")
    pad.walk("r")
    player.send("on_activate")
    pad.walk("r")
    assert scene.history.moves() == "r"


def test_two_actions_of_one_screen_share_a_button_only_if_they_share_a_key():
    with_buttons = [action for action in Action if action.value.button]
    for one in with_buttons:
        for other in with_buttons:
            if one.value.button == other.value.button and one.value.screens & other.value.screens:
                assert set(DEFAULTS[one]) & set(DEFAULTS[other]), (one, other)
