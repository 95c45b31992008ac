"""An Arcade window that behaves alike on Linux, Windows and macOS. Its size is in real pixels on all of them."""

import ctypes
import sys
from typing import Any

import arcade
import pyglet

from game.views import host
from game.views.bindings import QWERTY, Layout
from game.views.shell import macos

if sys.platform == "linux":
    from game.views.shell.x11 import X11Window as NativeWindow
else:

    class NativeWindow(arcade.Window):
        def read_layout(self) -> Layout:
            return _layout_on_windows() if sys.platform == "win32" else QWERTY


def _layout_on_windows() -> Layout:
    """A scan code is a key's place. Its virtual key is the capital of its Latin letter, even on a Cyrillic layout."""
    scan_codes, to_virtual_key, to_character = (0x11, 0x1F, 0x1E, 0x20), 1, 2
    convert = ctypes.windll.user32.MapVirtualKeyW  # type: ignore[attr-defined, unused-ignore]
    symbols = []
    for scan_code in scan_codes:
        virtual_key = convert(scan_code, to_virtual_key)
        if ord("A") <= virtual_key <= ord("Z"):
            symbols.append(ord(chr(virtual_key).lower()))
        else:
            symbols.append(convert(virtual_key, to_character))
    return tuple(symbols)


def _first_size() -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    density = max(screen.height // 1050, 1)
    return min(1280 * density, screen.width), min(720 * density, screen.height)


class SystemWindow(NativeWindow):
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        # Arcade's default stretches the picture, which blurs it on dense screens.
        pyglet.options.dpi_scaling = "real"
        width, height = size or _first_size()
        super().__init__(width, height, title, resizable=True, antialiasing=False, enable_polling=False)
        self.set_minimum_size(800, 600)
        if host.IS_MAC:
            macos.close_windows_before_quitting()

    def _create(self) -> None:
        # Arcade does not pass this option on, and pyglet's constructor resets it just before this call.
        self._file_drops = True
        super()._create()

    # macOS measures screens and windows in points, and on a Retina screen a point is two pixels.
    # There pyglet's `_width` and `_height` are meant to be points, but two of its methods mix them up with pixels.

    def get_requested_size(self) -> tuple[int, int]:
        """pyglet divides this by the scale whenever it makes the Cocoa window, as it does anew for full screen."""
        if not host.IS_MAC:
            return self._requested_width, self._requested_height
        cocoa_window = getattr(self, "_nswindow", None)
        scale = cocoa_window.backingScaleFactor() if cocoa_window else self.screen.get_scale()
        return round(self._width * scale), round(self._height * scale)

    def set_fullscreen(self, fullscreen: bool = True, *args: Any, **kwargs: Any) -> None:
        was_windowed, points = not self.fullscreen, (self._width, self._height)
        super().set_fullscreen(fullscreen, *args, **kwargs)
        if host.IS_MAC and was_windowed:
            # pyglet has noted the size to come back to in pixels.
            self._windowed_size = points
