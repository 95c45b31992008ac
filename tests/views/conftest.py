import multiprocessing
import os

import pyglet
import pytest

from game.core.errors import GameError
from game.views import app

# Or importing a part of pyglet would need a display, and without one the tests could not even skip.
pyglet.options.shadow_window = False


@pytest.fixture
def launch():
    """Opens the real window, and opens it again after closing it, as a player who comes back would."""
    windows = []

    def open_game(size=(960, 720)):
        for window in windows:
            window.close()
        try:
            windows.append(app.open_window(size))
        except GameError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        from scripts.driver import Driver

        return Driver(windows[-1])

    yield open_game
    for window in windows:
        window.close()
    assert not multiprocessing.active_children()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def start(player):
    """Plays the first level of a text, or with a list of solvers watches it."""

    def push(text, solvers=None):
        import game
        from game.play.playlist import Playlist
        from game.storage.library import Pack

        playlist = Playlist(Pack.of("Test", game.loads(text)))
        if solvers is None:
            player.window.scenes.push("play", playlist)
        else:
            player.window.scenes.push("watch", playlist, solvers)
        return player.scene

    return push


@pytest.fixture
def manager(monkeypatch):
    """Stands in for the system's watcher of gamepads."""
    from game.views.shell import gamepad
    from tests.views.pads import Manager

    manager = Manager()
    monkeypatch.setattr(gamepad, "find_manager", lambda: manager)
    return manager


@pytest.fixture
def pad(manager, player):
    from tests.views.pads import Pad

    pad = Pad(player)
    manager.pads.append(pad.controller)
    player.frames(2)
    return pad
