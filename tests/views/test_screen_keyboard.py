"""Typing with a pointer or a gamepad."""

import pytest

from game.editor.draft import Draft
from tests.samples import ROOM, level

Q, W, TILDE_A = "key 1 0", "key 1 1", "key 1 13"


@pytest.fixture
def form(player):
    player.window.scenes.push("editor", Draft.of(level(ROOM)))
    player.keys("T", "CTRL+A", "CTRL+X")
    return player.scene.dialog


def test_a_pointer_types_into_a_dialog_and_the_real_keys_go_on_working(player, form):
    player.click("keyboard for Author", "key shift", Q, TILDE_A, "key space", W, W, "key erase", "key left")
    player.type("x")
    spots = {spot.name: spot.rect for spot in player.scene.front().ui.spots.all}
    assert not spots["screen keyboard"].overlaps(spots["field"])
    player.click("key done")
    assert player.scene.front() is form
    player.keys("ENTER")
    assert player.scene.editing.draft.author == "Qã xw"


def test_a_gamepad_types_into_a_dialog(player, pad, form):
    pad.tap("a", "leftstick", "a", "y", "dpleft", "a", "a", "x", "b")
    assert player.scene.front() is form
    pad.choose(form.buttons[0].label)
    assert player.scene.editing.draft.title == "Q ã"


def test_a_gamepad_names_a_file_to_save_as(player, pad, tmp_path):
    chosen = []
    player.window.scenes.push("browser", chosen.append, "level.toml")
    pad.tap("a", "a", "start")
    assert chosen == [tmp_path.resolve() / "q"]


def test_in_the_browser_a_part_of_several_names_leads_into_their_list(player, pad, tmp_path):
    for name in ("a.sok", "q1.sok", "q2.sok"):
        (tmp_path / name).touch()
    chosen = []
    player.window.scenes.push("browser", chosen.append)
    pad.tap("dpdown", "dpup", "a", "a", "start", "dpdown", "a")
    assert [path.name for path in chosen] == ["q2.sok"]
