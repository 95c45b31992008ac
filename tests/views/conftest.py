import contextlib
import multiprocessing
import os
from functools import cache, lru_cache

import pyglet
import pytest

from game import language
from game.core.errors import GameError
from game.views import app

# Or importing a part of pyglet would need a display, and without one the tests could not even skip.
pyglet.options.shadow_window = False


@contextlib.contextmanager
def filling_pixels(fills):
    from pyglet import gl

    switch = {True: gl.glDisable, False: gl.glEnable}
    filled = not gl.glIsEnabled(gl.GL_RASTERIZER_DISCARD)
    switch[fills](gl.GL_RASTERIZER_DISCARD)
    try:
        yield
    finally:
        switch[filled](gl.GL_RASTERIZER_DISCARD)


def leave_unseen_frames_blank(window):
    """A frame makes all its calls to OpenGL, but fills no pixels, which is nine tenths of its cost in software.

    No test can see those pixels, since `Driver.picture` and a transition draw the scene again for themselves.
    The atlas draws too, when it makes room, and that has to last.
    """
    atlas = window.ctx.default_atlas
    window.draw = filling_pixels(False)(window.draw)
    atlas.resize = filling_pixels(True)(atlas.resize)
    atlas.rebuild = filling_pixels(True)(atlas.rebuild)


@cache
def share_pictures_between_windows():
    """Hundreds of windows ask for the same art and the same icon. The game keeps little, so as to save memory."""
    from game.art import resampling
    from game.views import images
    from game.views.shell import window

    resampled, make_icon = lru_cache(4096)(images.resampled_afresh), window._app_icon

    def icon(pixels):
        """pyglet is slow to convert it for the system."""
        image = make_icon(pixels)
        image.get_data = cache(image.get_data)
        return image

    images.resampled_afresh = resampling.resampled_afresh = lambda *arguments: resampled(*arguments).copy()
    window._app_icon = cache(icon)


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

        share_pictures_between_windows()
        if "llvmpipe" in windows[-1].ctx.info.RENDERER:
            leave_unseen_frames_blank(windows[-1])
        return Driver(windows[-1])

    yield open_game
    for window in windows:
        window.close()
    assert not multiprocessing.active_children()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture(params=language.LANGUAGES)
def reader(request, launch):
    """A player of each language, at the smallest window.

    A long tour fills the atlas again and again. That is the same in every language, so only English goes through it.
    """
    player = launch((800, 600))
    language.use(request.param)
    if request.param != "en":
        player.window.ctx.default_atlas.resize((4096, 4096))
    return player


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
