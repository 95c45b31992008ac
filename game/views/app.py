"""Open the window, or say why there is none to be had. Arcade is imported here, and no sooner."""

import gc
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.core.errors import GameError
from game.editor.draft import Draft
from game.play.playlist import Playlist
from game.storage.level_files import Origin

if TYPE_CHECKING:
    from game.views.shell.stack import SceneStack
    from game.views.shell.window import GameWindow

_HEADLESS = "The commands solve, verify, list, convert, generate and compare need no window."


def open_window(size: tuple[int, int] | None = None) -> "GameWindow":
    # At Python's usual threshold the imports would collect a hundred times, and so would most frames once.
    gc.set_threshold(20_000)
    try:
        import pyglet

        # Checking for an error after every call to OpenGL costs a twentieth of a frame.
        pyglet.options.debug_gl = False
        import arcade

        from game.views.directory import SCENES
        from game.views.shell.window import GameWindow
    except (ImportError, OSError) as error:
        remedy = "install your graphics driver, or on Debian and Ubuntu: libgl1 libegl1 libgl1-mesa-dri libfontconfig1"
        raise GameError(
            "no window: {cause} To mend it, {remedy}. {more}", cause=error, remedy=remedy, more=_HEADLESS
        ) from None
    # A full collection would go through all that was imported, which drops four frames.
    gc.freeze()
    try:
        window = GameWindow(SCENES, size)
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
    window.scenes.push("menu")
    return window


def run(begin: Callable[["SceneStack"], object] | None = None) -> None:
    """`begin` may put scenes on top of the menu."""
    window = open_window()
    try:
        if begin:
            begin(window.scenes)
        window.run()
    finally:
        window.close()


def play(playlist: Playlist) -> None:
    _run_level("play", playlist)


def watch(playlist: Playlist, solvers: Sequence[str]) -> None:
    _run_level("watch", playlist, solvers)


def show() -> None:
    run(lambda scenes: scenes.push("show"))


def edit(draft: Draft | None, origin: Origin | None) -> None:
    run(lambda scenes: scenes.push("editor", draft, origin))


def _run_level(scene: str, playlist: Playlist, *arguments: object) -> None:
    """Esc then leads to the other levels of its file."""

    def begin(scenes: "SceneStack") -> None:
        if len(playlist.pack.levels) > 1 and not playlist.tour:
            scenes.push("picker", first=playlist.pack)
        scenes.push(scene, playlist, *arguments)

    run(begin)
