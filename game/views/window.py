"""The window: a stack of scenes, and what they share. It draws only when something has changed."""

import contextlib
import sys
from collections import deque
from typing import TYPE_CHECKING, Any

import arcade
import pyglet

from game import language
from game.core.errors import Message
from game.editor.recovery import Drafts
from game.language import _
from game.render import images, theme
from game.render.canvas import Canvas
from game.render.sounds import Sounds
from game.resources import user_folder
from game.storage.library import MyLevels
from game.storage.progress import Progress
from game.views.dialog import Button, Dialog

if TYPE_CHECKING:
    from game.views.scene import Scene

TITLE = "Cheese & Crates"
_LONGEST_TICK = 0.1


class GameWindow(arcade.Window):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        # Arcade's default stretches the picture, which blurs it on dense screens.
        pyglet.options.dpi_scaling = "real"
        self.dirty = True
        self.scenes: list[Scene] = []
        screen = pyglet.display.get_display().get_default_screen()
        density = max(screen.height // 1050, 1)
        size = size or (min(1280 * density, screen.width), min(720 * density, screen.height))
        super().__init__(*size, TITLE, resizable=True, antialiasing=False, enable_polling=False)
        self.set_minimum_size(800, 600)
        icons = [images.resampled("app_icon", pixels) for pixels in (32, 128)]
        self.set_icon(*(pyglet.image.ImageData(*i.size, "RGBA", i.tobytes(), -4 * i.width) for i in icons))
        self.easel = Canvas(self)
        """pyglet has a `canvas` of its own."""
        self.home = user_folder()
        self.progress = Progress(self.home)
        self.settings = self.progress.settings
        self.my_levels = MyLevels(self.home)
        self.drafts = Drafts(self.home)
        self.sounds = Sounds(self.settings)
        self.toasts: deque[tuple[str, bool]] = deque(maxlen=4)
        self._toast_age = 0.0
        self._is_quitting = False
        language.use(self.settings.language)

    def _create(self) -> None:
        # Arcade does not pass this option on, and pyglet's constructor resets it just before this call.
        self._file_drops = True
        super()._create()

    if sys.platform == "linux":

        def _event_drag_enter(self: Any, event: Any) -> None:
            # pyglet's own fails when the dragged file comes in three forms or fewer.
            self._xdnd_source, self._xdnd_version = event.xclient.data.l[0], event.xclient.data.l[1] >> 24
            self._xdnd_format = self._xdnd_atoms["text/uri-list"]

    @property
    def scene(self) -> "Scene":
        return self.scenes[-1]

    def push(self, scene: "Scene") -> None:
        self.scenes.append(scene)
        self.show_view(scene)

    def replace(self, scene: "Scene") -> None:
        self.scenes.pop().close()
        self.push(scene)

    def pop(self) -> None:
        self.scenes.pop().close()
        self.show_view(self.scene)

    def unwind(self) -> None:
        """Go back to the menu, or to the last scene with unsaved work."""
        while len(self.scenes) > 1 and not self.scene.has_unsaved_work:
            self.pop()

    def tell(self, news: str | Message, bad: bool = False) -> None:
        """Show a line for a few seconds, whatever the scene. Bad news is never cut short by later news."""
        text = language.sentence(news) if isinstance(news, Message) else news
        if self.toasts and not self.toasts[0][1]:
            self.toasts.popleft()
        if not self.toasts:
            self._toast_age = 0.0
        if (text, bad) not in self.toasts:
            self.toasts.append((text, bad))
        self.dirty = True

    def dismiss_toast(self) -> None:
        self.toasts.popleft()
        self._toast_age, self.dirty = 0.0, True

    def toast(self) -> tuple[str, theme.Colour, str]:
        text, bad = self.toasts[0]
        return (text, theme.BAD, "warning") if bad else (text, theme.GOOD, "check")

    def _dispatch_frame(self, delta_time: float) -> None:
        # Arcade's own skips the drawing of a tick that comes a little early, which shows as a stutter.
        self.frame(delta_time)

    def recover(self, text: str) -> None:
        """After an unexpected error, go back to the menu and say so. Closing the scenes saves what they can."""
        while len(self.scenes) > 1:
            with contextlib.suppress(Exception):
                self.pop()
        self.easel = self.scene.canvas = self.scene.ui.canvas = Canvas(self)
        self.ctx.screen.use()
        self.ctx.scissor = None
        # The clock forgets a callback that has raised.
        self.set_update_rate(1 / 60)
        self.scene.ask(Dialog(_("Sorry"), text, buttons=[Button(_("Close"))], width=720))

    def frame(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_TICK)
        if self._is_quitting:
            self.close()
            return
        self.scene.tick(seconds)
        while self.progress.database.notices:
            self.tell(language.translate(self.progress.database.notices.pop(0)), bad=True)
        if self.toasts:
            self._toast_age += seconds
            if self._toast_age > 2 + len(self.toasts[0][0]) / 14:
                self.dismiss_toast()
        if self.dirty:
            self.dirty = False
            self.draw(seconds)

    def on_resize(self, width: int, height: int) -> None:
        self.dirty = True

    def on_expose(self) -> None:
        self.dirty = True

    def on_close(self) -> None:
        self.unwind()
        self.scene.confirm_leaving(self.quit)

    def quit(self) -> None:
        """At the next frame, since the events that are being handled still need the window."""
        self._is_quitting = True

    def close(self) -> None:
        if not self.closed:
            pyglet.clock.unschedule(self._dispatch_frame)
            while self.scenes:
                self.scenes.pop().close()
            self.progress.database.close()
            super().close()
