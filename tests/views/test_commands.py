"""The menu of all commands."""

from game import language
from game.editor.draft import Draft
from game.views.actions import Action
from tests.samples import ANDROID, ROOM, level


def listed(player):
    names = [spot.name for spot in player.scene.front().ui.spots.all]
    return {Action[name.removeprefix("command ")] for name in names if name.startswith("command ")}


def test_a_command_is_run_by_pointer_by_arrows_by_gamepad_and_by_its_own_key(player, pad, start):
    scene = start(ROOM)
    player.walk("urr")
    player.keys("Q")
    player.click("command UNDO")
    player.keys("Q", "Z")
    assert scene.history.moves() == "u" and not scene.dialog
    player.keys("Q", "DOWN", "ENTER")
    assert scene.history.moves() == "ur"
    pad.tap("start")
    pad.choose("command MUTE")
    assert player.window.settings.muted
    pad.tap("start")
    assert player.says("Sound on")
    pad.tap("start")
    assert not scene.dialog


def test_it_lists_what_the_scene_offers_under_the_scenes_own_names(player):
    player.window.scenes.push("keys")
    player.scene.command_names[Action.OPEN] = "Fetch", "folder"
    player.keys("Q")
    assert player.says("Fetch") and not player.says("Open a file")
    assert Action.HELP in listed(player) and not listed(player) & {Action.UNDO, Action.UP, Action.SETTINGS}


def test_the_button_that_pauses_the_ai_still_chooses(player, pad, start):
    scene = start(ANDROID, [])
    player.until(lambda: scene.ai.pilot)
    pad.tap("start")
    assert Action.PAUSE in listed(player)
    pad.choose("command HELP")
    assert scene.dialog.title == "Help"


def test_the_fullest_menus_fit_the_smallest_window_in_every_language(player, start):
    scene = start(ANDROID, [])
    player.until(lambda: scene.ai.pilot)
    for _scene in ("play", "editor"):
        for tongue in language.LANGUAGES:
            language.use(tongue)
            player.keys("Q")
            spots = player.scene.front().ui.spots.all
            box = next(spot.rect for spot in spots if spot.name == "dialog")
            assert box.width <= 960 and box.height <= 720
            assert not [text for text in player.window.easel.texts[-len(spots) * 2 :] if text.endswith("…")]
            player.keys("Q")
        player.window.scenes.push("editor", Draft.of(level(ROOM)))
