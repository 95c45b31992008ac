"""When ambient motion rests."""

import pytest

from game.storage.progress import Settings
from game.views.shell.liveliness import Liveliness


@pytest.fixture
def liveliness():
    return Liveliness(Settings(), (1280, 720))


def draw(liveliness, *times):
    for seconds in times:
        liveliness.tick(min(seconds, 0.1))
        liveliness.note_input()
        liveliness.note_drawing(seconds)


def test_the_window_rests_out_of_focus_when_left_alone_and_with_reduced_motion(player):
    window = player.window
    assert not window.is_lively, "under a driver"
    player.frames()
    window.liveliness.forced = None
    # Not sent, since the system's own news of the focus could follow it.
    window.dispatch_event("on_deactivate")
    assert not window.is_lively
    player.send("on_activate")
    for event in (("on_key_press", 0, 0), ("on_mouse_motion", 5, 5, 1, 1), ("on_mouse_scroll", 5, 5, 0, 1)):
        window.liveliness.tick(59.95)
        assert window.is_lively
        player.frames(1, 0.1)
        assert not window.is_lively
        player.send(*event)
    player.wake()
    window.settings.reduced_motion = True
    assert not window.is_lively


def test_a_slow_machine_rests_until_the_window_is_smaller(liveliness):
    draw(liveliness, *[0.05] * 30)
    assert liveliness.is_lively
    draw(liveliness, *[0.05] * 15)
    assert not liveliness.is_lively
    draw(liveliness, *[0.01] * 1000)
    liveliness.on_resize(1920, 1080)
    assert not liveliness.is_lively, "it does not flicker"
    liveliness.on_resize(800, 600)
    assert liveliness.is_lively


def test_loading_and_a_slow_screen_are_not_a_slow_machine(liveliness):
    draw(liveliness, *[5, 0.4, 0.1, *[0.016] * 30] * 20)
    draw(liveliness, *[1 / 30] * 200)
    assert liveliness.is_lively


def test_a_driver_keeps_it_lively_on_a_slow_machine(liveliness):
    liveliness.forced = True
    draw(liveliness, *[0.1] * 100)
    assert liveliness.is_lively


def test_a_gamepad_counts_as_input(player, pad):
    player.window.liveliness.forced = None
    player.window.liveliness.tick(61)
    pad.tap("dpdown")
    assert player.window.is_lively
