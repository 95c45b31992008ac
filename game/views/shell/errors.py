"""A window whose loop outlives an unexpected error.

On Windows and macOS the system calls our handlers from C, and on Apple silicon the clock too. An exception cannot
pass through C: Python prints it and drops it. So it is caught inside the call, and dealt with at the next frame.
"""

import contextlib
import sys
import time
from collections.abc import Iterator
from typing import Any

import pyglet

from game.crash import apology, write_log
from game.views.shell.systems import SystemWindow

_PATIENCE = 2.0
"""Seconds without a frame, after which a loop that keeps failing is given up."""


class GuardedWindow(SystemWindow):
    _is_running = False
    _last_frame = 0.0
    _error: Exception | None = None
    """Caught, and waiting for the next frame."""
    _last_straw: BaseException | None = None
    """What has ended the loop, for `run` to raise."""

    # What a subclass supplies.

    def frame(self, seconds: float) -> None:
        raise NotImplementedError

    @property
    def can_recover(self) -> bool:
        """Whether there is a safer screen to go back to."""
        raise NotImplementedError

    def recover(self, text: str) -> None:
        """Go back to that screen, and show the text."""
        raise NotImplementedError

    # The loop.

    def run(self, view: Any = None) -> None:
        """Until the window closes. Raises an interrupt, or an error that there was no recovering from."""
        usual_hook, sys.unraisablehook = sys.unraisablehook, self._notice_dropped
        self._is_running, self._last_straw, self._last_frame = True, None, time.monotonic()
        try:
            self._run_past_failing_devices(view)
        finally:
            self._is_running, sys.unraisablehook = False, usual_hook
        if unhandled := self._last_straw or self._error:
            raise unhandled

    def _run_past_failing_devices(self, view: Any) -> None:
        """pyglet's own part of the loop reads gamepads and ends sounds. The game can go on if one of those fails."""
        logged = set()
        while not (self.closed or self._last_straw):
            try:
                super().run(view)
                return
            except Exception as error:
                if time.monotonic() - self._last_frame > _PATIENCE:
                    raise
                if type(error) not in logged:
                    logged.add(type(error))
                    write_log(error)

    def dispatch_event(self, *event: Any) -> None:
        with self._guard():
            super().dispatch_event(*event)

    def _dispatch_frame(self, delta_time: float) -> None:
        # Arcade's own skips the drawing of a tick that comes a little early, which shows as a stutter.
        with self._guard():
            if self._error:
                self._recover_from(self._error)
            if not self._last_straw:
                self.frame(delta_time)
        self._last_frame = time.monotonic()

    @contextlib.contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            # Outside the loop the caller is plain Python, such as a test, and should have the error itself.
            if not self._is_running:
                raise
            if isinstance(error, Exception) and self.can_recover:
                # Any more errors before the next frame most likely follow from the first.
                self._error = self._error or error
            else:
                self._stop(error)

    def _recover_from(self, error: Exception) -> None:
        self._error = None
        try:
            self.recover(apology(error))
        except Exception as second_error:
            self._stop(second_error)

    def _stop(self, reason: BaseException) -> None:
        self._last_straw = self._last_straw or reason
        pyglet.app.exit()

    def _notice_dropped(self, dropped: "sys.UnraisableHookArgs") -> None:
        """A signal can arrive in pyglet's part of a call from C, where no guard of ours is."""
        if isinstance(dropped.exc_value, KeyboardInterrupt):
            self._stop(dropped.exc_value)
        else:
            sys.__unraisablehook__(dropped)
