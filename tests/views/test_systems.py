"""Each system's events, in the order that pyglet sends them there. On X11 they are real, and elsewhere replayed."""

import contextlib
import ctypes
import os
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import pyglet
import pytest
from pyglet.window import key

from game.editor.draft import Draft
from game.storage.progress import Progress
from game.views import app, host
from tests.samples import ANDROID, CORRIDOR, ROOM, level


def edit(player):
    player.window.scenes.push("editor", Draft.of(level(ANDROID)))
    return player.scene


def field(player):
    return player.scene.front().text_field


# macOS.


@pytest.fixture
def mac(player, monkeypatch):
    monkeypatch.setattr(host, "IS_MAC", True)
    return player


def tap_on_mac(player, text, symbol, modifiers=0):
    if text:
        player.send("on_text", text)
    player.send("on_key_press", symbol, modifiers)
    player.send("on_key_release", symbol, modifiers)


def test_on_macos_a_tap_of_cmd_z_undoes_one_move(mac, start):
    scene = start(CORRIDOR)
    mac.walk("r" * 20)
    mac.send("on_key_press", key.LCOMMAND, key.MOD_COMMAND)
    for steps_left in (19, 18):
        mac.send("on_key_press", key.Z, key.MOD_COMMAND)
        mac.frames(6, 0.1)
        assert scene.history.now.steps == steps_left
    mac.send("on_key_release", key.LCOMMAND, 0)

    mac.send("on_key_press", key.Z, 0)
    mac.send("on_key_press", key.LCOMMAND, key.MOD_COMMAND)
    mac.frames(6, 0.1)
    assert scene.history.now.steps == 17, "a key that was down before Cmd will not be seen to come up either"


def test_on_macos_a_field_gets_every_letter_but_the_one_that_opened_it(mac):
    edit(mac)
    tap_on_mac(mac, "t", key.T)
    tap_on_mac(mac, "t", key.T)
    assert field(mac).text == "t"
    mac.keys("ESCAPE")

    mac.send("on_text", "t")
    mac.send("on_key_press", key.T, 0)
    mac.send("on_text", "t")
    tap_on_mac(mac, "o", key.O)
    mac.send("on_key_release", key.T, 0)
    tap_on_mac(mac, "k", key.K)
    assert field(mac).text == "ok", "T repeated, and was still down at the first letter"


def test_on_macos_keys_without_a_symbol_type_their_text(mac):
    tap_on_mac(mac, "ç", None)
    edit(mac)
    tap_on_mac(mac, "t", key.T)
    for text, symbol in (("ç", None), ("", None), ("ã", key.A), ("ñ", None)):
        tap_on_mac(mac, text, symbol)
    tap_on_mac(mac, "€", ord("2"), key.MOD_ALT | key.MOD_OPTION)
    assert field(mac).text == "çãñ€"


def test_on_a_retina_screen_the_window_has_its_full_size(mac, monkeypatch):
    window, made = mac.window, []

    def make_cocoa_window(changes):
        """As `CocoaWindow._create` does. It is made in points, and `get_size` gives pixels."""
        width, height = window.get_requested_size()
        made.append((width / window.screen.get_scale(), height / window.screen.get_scale()))

    with monkeypatch.context() as cocoa:
        cocoa.setattr(window.screen, "get_scale", lambda: 2.0)
        cocoa.setattr(window, "get_size", lambda: (2 * window._width, 2 * window._height))
        cocoa.setattr(window, "_recreate", make_cocoa_window)
        make_cocoa_window([])
        window.set_fullscreen(True)
        window.set_fullscreen(False)
    assert made == [(960, 720), (window.screen.width, window.screen.height), (960, 720)]


def test_on_macos_cmd_q_asks_about_unsaved_work(launch, monkeypatch):
    from game.views.shell import macos

    methods = {}

    def method(encoding):
        return lambda function: methods.update({function.__name__.replace("_", ":"): function})

    cocoa = SimpleNamespace(_AppDelegate_Implementation=SimpleNamespace(_AppDelegate=SimpleNamespace(method=method)))
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    monkeypatch.setattr(macos, "close_windows_before_quitting", macos.close_windows_before_quitting.__wrapped__)
    monkeypatch.setattr(macos.signal, "signal", lambda number, handler: None)
    monkeypatch.setattr(host, "IS_MAC", True)
    player = launch()
    edit(player)
    player.keys("R")

    may_terminate = methods["applicationShouldTerminate:"](None, None)
    assert not may_terminate
    assert player.says("Discard")
    player.click("Discard")
    player.frames()
    assert player.window.closed


# Windows.


def test_on_windows_altgr_types_and_the_key_that_opens_a_field_does_not(player):
    edit(player)
    player.send("on_key_press", key.T, 0)
    for _repeat in range(3):
        player.send("on_text", "t")
    player.send("on_key_release", key.T, 0)
    player.type("tr")

    altgr = key.MOD_CTRL | key.MOD_ALT
    player.send("on_key_press", key.LCTRL, key.MOD_CTRL)
    player.send("on_key_press", key.RALT, altgr)
    player.send("on_key_press", key.A, altgr)
    player.send("on_text", "ą")
    assert field(player).text == "trą", "and AltGr+A is not Ctrl+A"


# Errors. Windows and macOS call handlers from C, which drops any exception.


def through_c(function):
    return ctypes.CFUNCTYPE(None)(function)


def fail(*arguments):
    raise ZeroDivisionError("on purpose")


@contextlib.contextmanager
def in_the_loop(window, *deeds):
    """Once the loop runs, each deed is done after a frame. The last is followed by the end of the loop."""
    to_do = [*deeds, pyglet.app.exit]
    usual_frame = window._dispatch_frame

    def tick(seconds):
        through_c(lambda: usual_frame(seconds))()
        if to_do and not window.closed:
            pyglet.clock.schedule_once(tick, 0.001)
            to_do.pop(0)()

    pyglet.clock.unschedule(usual_frame)
    pyglet.clock.schedule_once(tick, 0)
    try:
        yield
    finally:
        pyglet.clock.unschedule(tick)


def press_from_c(window, symbol):
    return through_c(lambda: window.dispatch_event("on_key_press", symbol, 0))


def wait():
    """For one frame."""


@pytest.mark.parametrize("place", ["act", "update", "paint"])
def test_an_error_inside_a_call_from_c_is_logged_and_leads_to_the_menu(player, start, home, place):
    window, scene = player.window, start(ROOM)
    player.walk("u")
    player.frames()
    with in_the_loop(window, lambda: setattr(scene, place, fail), press_from_c(window, key.F1), wait, wait):
        window.run()
    assert len(window.scenes) == 1
    assert player.says("Something went wrong")
    assert (home / "errors.log").read_text().count("ZeroDivisionError: on purpose") == 1


@pytest.fixture
def command(player, run, monkeypatch):
    """Runs the program, in the window that the test has prepared."""
    monkeypatch.setattr(app, "open_window", lambda: player.window)
    usual_handler = signal.getsignal(signal.SIGINT)
    yield run
    signal.signal(signal.SIGINT, usual_handler)


def test_an_error_at_the_menu_ends_the_game_with_status_3(player, command, home):
    player.scene.act = fail
    with in_the_loop(player.window, press_from_c(player.window, key.DOWN), wait):
        result = command()
    assert result.exit_code == 3
    assert "on purpose" in (home / "errors.log").read_text()


@pytest.mark.parametrize("place", ["our handler", "pyglet's part of the call"])
def test_a_signal_inside_a_call_from_c_ends_the_game_and_saves(player, start, command, home, place):
    def terminate(*arguments):
        signal.raise_signal(signal.SIGTERM)

    scene = start(ROOM)
    player.walk("ur")
    scene.act = terminate
    deed = press_from_c(player.window, key.DOWN) if place == "our handler" else through_c(terminate)
    with in_the_loop(player.window, deed, wait):
        result = command()
    assert result.exit_code == 128 + signal.SIGTERM
    assert Progress(home).saved_game(scene.puzzle)[0] == "ur"
    assert not (home / "errors.log").exists()


def test_a_device_that_fails_inside_pyglet_is_logged_once_and_play_goes_on(player, start, home):
    """Such as a gamepad as it is read, or the sound server as a sound ends."""
    window, scene = player.window, start(ROOM)
    with in_the_loop(window, fail, fail, press_from_c(window, key.UP)):
        window.run()
    assert player.scene is scene and scene.history.moves() == "u"
    assert (home / "errors.log").read_text().count("ZeroDivisionError: on purpose") == 1


def test_a_loop_that_cannot_start_is_given_up(player, monkeypatch):
    monkeypatch.setattr("game.views.shell.errors._PATIENCE", 0.05)
    monkeypatch.setattr(pyglet.app, "run", fail)
    with pytest.raises(ZeroDivisionError):
        player.window.run()


# Any system.


def test_play_goes_on_when_the_sound_server_has_gone(player, start, monkeypatch):
    attempts = []

    def refuse(source, sound_player):
        attempts.append(source)
        raise RuntimeError("Connection terminated")

    monkeypatch.setattr(pyglet.media.get_audio_driver(), "create_audio_player", refuse)
    start(ANDROID)
    player.walk("uurdurd")
    player.until(lambda: player.says("Play again"))
    assert attempts


# X11.


@pytest.fixture
def x11(xvfb):
    """Only on the tests' own display, so that nobody's keyboard or clipboard is changed."""
    if not (xvfb and all(map(shutil.which, ("xdotool", "setxkbmap", "xclip")))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb, xdotool, setxkbmap and xclip")


# The keycodes of keys, which are named by what QWERTY has in their place.
PLACES = {"1": 10, "2": 11, "0": 19, "=": 21, "q": 24, "w": 25, "e": 26, "t": 28, "u": 30, "a": 38, "s": 39, "d": 40}
PLACES |= {"z": 52, "Ctrl": 37, "Shift": 50, "AltGr": 108}


class RealKeyboard:
    def __init__(self, player):
        self._player = player
        self.xdotool("windowfocus", "--sync", player.window._window)

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=30)
        self._player.frames()

    def use(self, layout):
        subprocess.run(["setxkbmap", layout], check=True, timeout=30)

    def tap(self, *chords):
        codes = ["+".join(str(PLACES[name]) for name in chord.split("+")) for chord in chords]
        self.xdotool("key", "--delay", 1, *codes)


@pytest.fixture
def keyboard(x11, player):
    real = RealKeyboard(player)
    # Xvfb gives xdotool's keyboard a layout of its own until its first key.
    real.tap("Shift")
    yield real
    real.use("us")


def test_on_a_russian_layout_letter_shortcuts_work_and_fields_get_cyrillic(player, start, keyboard):
    scene = start(ROOM)
    keyboard.use("ru")
    keyboard.tap("w", "d", "d", "d", "z", "Ctrl+z")
    assert scene.history.moves() == "ur"
    keyboard.tap("e", "t", "d", "t")
    assert field(player).text == "ве"


def test_on_a_french_layout_the_moves_keep_their_places(player, start, keyboard):
    scene = start(ROOM)
    keyboard.use("fr")
    keyboard.tap("w", "a", "s", "s", "d")
    assert scene.history.moves() == "ulddr"
    keyboard.tap("u", "Ctrl+w")
    assert scene.history.moves() == "uld", "Ctrl+Z goes by the letter"
    player.keys("F1")
    assert player.says("Move Z S Q D")
    player.keys("ESCAPE")

    editor = edit(player)
    keyboard.tap("2")
    assert editor.palette.brush == list(editor.editing.draft.drawing.brushes)[1]
    keyboard.tap("t", "q", "2", "AltGr+0", "Shift+1")
    assert field(player).text == "aé@1"


def test_no_key_is_lost_after_one_that_came_up_under_another_name(player, start, keyboard):
    scene, tiles = start(CORRIDOR), []
    player.frames()
    for _twice in range(2):
        tiles.append(scene.stage.tile)
        shift, equals = PLACES["Shift"], PLACES["="]
        keyboard.xdotool("keydown", shift, "keydown", equals, "keyup", shift, "keyup", equals)
        player.frames(5, 0.1)
    assert tiles[0] < tiles[1] < scene.stage.tile


def test_another_program_reads_all_that_was_copied(x11, player):
    edit(player)
    player.keys("T")
    player.send("on_text", "Ação, niño, мышь")
    player.keys("CTRL+A", "CTRL+C")
    with subprocess.Popen(
        ["timeout", "20", "xclip", "-out", "-selection", "clipboard"], stdout=subprocess.PIPE
    ) as reader:
        while reader.poll() is None:
            # Only pyglet's loop answers other programs.
            pyglet.app.platform_event_loop.step(0.01)
        assert reader.stdout.read().decode(errors="replace") == "Ação, niño, мышь"


def test_a_clipboard_that_is_not_text_is_explained(x11, player):
    command = ["xclip", "-quiet", "-selection", "clipboard"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as owner:
        try:
            owner.stdin.write(b"\x89PNG\xff")
            owner.stdin.close()
            owner.stderr.readline()
            player.keys("CTRL+V")
        finally:
            owner.kill()
    assert player.says("holds no text")
