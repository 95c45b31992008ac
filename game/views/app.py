"""Open the window, or say why there is none to be had."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.core.errors import GameError
from game.crash import apology
from game.editor.draft import Draft
from game.play.playlist import Playlist
from game.storage.level_files import Origin

if TYPE_CHECKING:
    from game.views.window import GameWindow

_HEADLESS = "The commands solve, verify, list, convert, generate and compare need no window."


def open_window(size: tuple[int, int] | None = None) -> "GameWindow":
    try:
        import pyglet

        # Checking for an error after every call to OpenGL costs a twentieth of a frame.
        pyglet.options.debug_gl = False
        import arcade

        from game.views.window import GameWindow
    except (ImportError, OSError) as error:
        remedy = "install your graphics driver, or on Debian and Ubuntu: libgl1 libegl1 libgl1-mesa-dri libfontconfig1"
        raise GameError(
            "no window: {cause} To mend it, {remedy}. {more}", cause=error, remedy=remedy, more=_HEADLESS
        ) from None
    if not gc.get_freeze_count():
        # A full collection would go through all that was imported, which drops four frames.
        gc.freeze()
    try:
        window = GameWindow(size)
    except (arcade.application.NoOpenGLException, pyglet.gl.ContextException, pyglet.window.NoSuchConfigException):
        remedy = "update your graphics driver, or on Linux install Mesa (libgl1-mesa-dri)"
        raise GameError(
            "no window: OpenGL 3.3 is not available: {remedy}. {more}", remedy=remedy, more=_HEADLESS
        ) from None
    except Exception as error:
        # Its class lives in a module that exists only on X11.
        if type(error).__name__ != "NoSuchDisplayException":
            raise
        remedy = "run the game on a desktop, or set DISPLAY"
        raise GameError("no window: there is no display: {remedy}. {more}", remedy=remedy, more=_HEADLESS) from None
    from game.views.menu import Menu

    window.push(Menu(window))
    return window


def run(begin: Callable[["GameWindow"], object] | None = None) -> None:
    window = open_window()
    try:
        if begin:
            begin(window)
        run_through_errors(window)
    finally:
        window.close()


def run_through_errors(window: "GameWindow") -> None:
    """An error costs the scene that it happened in. One at the menu ends the game."""
    while not window.closed:
        try:
            window.run()
            return
        except Exception as error:
            if len(window.scenes) < 2:
                raise
            window.recover(apology(error))


def run_level(playlist: Playlist, solvers: list[str] | None) -> None:
    def begin(window: "GameWindow") -> None:
        from game.views import routes
        from game.views.picker import Picker

        if len(playlist.pack.levels) > 1 and not playlist.tour:
            window.push(Picker(window, None, first=playlist.pack))
        window.push(routes.level_scene(window, playlist, solvers))

    run(begin)


def run_editor(draft: Draft | None, origin: Origin | None) -> None:
    def begin(window: "GameWindow") -> None:
        from game.views.editor import open_editor

        open_editor(window, draft, origin)

    run(begin)
