"""Mends how pyglet's application ends on macOS. Left alone, it exits at once, and nothing is asked or saved."""

import importlib
import signal
from functools import cache

import pyglet

_CANCEL_TERMINATION = 0


@cache
def close_windows_before_quitting() -> None:
    """Cmd+Q, and Quit in the menu or the Dock, become a click on the window's close button. Done only once."""
    cocoa = importlib.import_module("pyglet.app.cocoa")
    delegate_class = cocoa._AppDelegate_Implementation._AppDelegate

    # The name is Cocoa's. "Q@" says that the method returns an unsigned integer and takes an object.
    def applicationShouldTerminate_(delegate: object, application: object) -> int:
        for window in list(pyglet.app.windows):
            window.dispatch_event("on_close")
        return _CANCEL_TERMINATION

    delegate_class.method("Q@")(applicationShouldTerminate_)
    # pyglet has made these two signals terminate the application. As interrupts, they let the game save.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
