"""Decides whether scenery and idle characters may move. While they do, every frame has to be drawn."""

from game.storage.progress import Settings

_IDLE_AFTER = 60.0
# A little over a thirtieth of a second, which a frame also takes when it only waits for a 30 Hz screen.
_SLOW_FRAME = 0.036
_PATIENCE = 2.0
_MOST_STRAIN_A_FRAME = 0.2
_RETRY_AFTER = 600.0


class Liveliness:
    """Push it on the window as a handler of events."""

    def __init__(self, settings: Settings, size: tuple[int, int]) -> None:
        self._settings = settings
        self.forced: bool | None = None
        """For scripts: an answer that does not depend on the focus, the input or the machine's speed."""
        self._has_focus = True
        self._idle = 0.0
        self._strain = 0.0
        """Seconds of slow frames, less what the quick ones have made up for."""
        self._rest_left = 0.0
        self._size = size

    @property
    def is_lively(self) -> bool:
        if self._settings.reduced_motion:
            return False
        if self.forced is not None:
            return self.forced
        return self._has_focus and self._idle < _IDLE_AFTER and self._rest_left <= 0

    def tick(self, seconds: float) -> None:
        self._idle += seconds
        self._rest_left -= seconds

    def note_drawing(self, seconds: float) -> None:
        """A frame took this long to draw. However long that was, one frame does not show that the machine is slow."""
        if seconds <= _SLOW_FRAME:
            self._strain = max(self._strain - _SLOW_FRAME, 0)
        elif self.is_lively:
            self._strain += min(seconds, _MOST_STRAIN_A_FRAME)
        if self._strain > _PATIENCE:
            self._strain, self._rest_left = 0.0, _RETRY_AFTER

    def note_input(self, *_event: object) -> None:
        self._idle = 0.0

    # The window's events.

    on_key_press = on_mouse_motion = on_mouse_press = on_mouse_drag = on_mouse_scroll = note_input

    def on_activate(self) -> None:
        self._has_focus = True
        self.note_input()

    def on_deactivate(self) -> None:
        self._has_focus = False

    def on_resize(self, width: int, height: int) -> None:
        """The machine may keep up with a smaller window."""
        if width * height < self._size[0] * self._size[1]:
            self._strain = self._rest_left = 0.0
        self._size = width, height
