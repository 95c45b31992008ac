"""The base of every scene. It turns keys into actions and the pointer into presses, and hosts a dialog."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import arcade

from game.core.errors import GameError, Message, printable, refusal
from game.render import theme
from game.render.box import Box
from game.render.widgets import Callback, Spot, Widgets
from game.views import routes
from game.views.dialog import Dialog
from game.views.help import help_dialog
from game.views.keys import MOVES, Action, actions_for, types_text
from game.views.screen import Handlers, Screen
from game.views.settings import show_settings

if TYPE_CHECKING:
    from game.views.window import GameWindow

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.06
# Longer than a tap, since one step too many can lose a warehouse.
_RUN_AFTER = 0.18


class Scene(Screen, arcade.View):
    window: "GameWindow"
    pointer_help: tuple[tuple[Message, Message], ...] = ()
    runs_on_held_keys = False
    """Whether the scene paces held arrows itself, by `held_direction`."""

    def __init__(self, window: "GameWindow", palette: theme.Palette = theme.COOL) -> None:
        super().__init__(window)
        self.canvas = window.easel
        self.ui = Widgets(window.easel, palette)
        self.pointer = (-1.0, -1.0)
        self.toast_area: Box | None = None
        """A toast sits at the bottom of it. `paint` sets it where the place just above the tools is taken."""
        self._dialog: Dialog | None = None
        self._held: dict[int, tuple[Action, float]] = {}
        self._dragged: Spot | None = None
        self._pressed_on_board = 0
        self._key_was_used = True
        self._laid_out = False

    # What a scene may override.

    def handlers(self) -> Handlers:
        return {
            Action.OPEN: lambda: routes.browse(self.window),
            Action.PASTE: self.paste,
            Action.HELP: lambda: self.ask(help_dialog(self.handlers(), self.pointer_help)),
            Action.SETTINGS: lambda: show_settings(self),
            Action.MUTE: self._toggle_mute,
            Action.FULL_SCREEN: lambda: self.window.set_fullscreen(not self.window.fullscreen),
            Action.BACK: self.back,
        }

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        return False

    def close(self) -> None:
        """Save what is worth saving, and end any worker."""

    def back(self) -> None:
        self.confirm_leaving(self.window.pop)

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def confirm_leaving(self, then: Callback) -> None:
        then()

    def paste(self) -> None:
        routes.open_text(self.window, self.window.get_clipboard_text())

    def open_files(self, paths: list[str]) -> None:
        routes.open_files(self.window, paths)

    def press(self, button: int) -> None:
        """A button went down at `pointer`, on no widget."""

    def drag(self, button: int, right: float, down: float) -> None: ...

    def release(self, button: int) -> None: ...

    def scroll(self, clicks: float) -> None: ...

    # What a scene can use.

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog if self._dialog and self._dialog.is_open else None

    def ask(self, dialog: Dialog) -> None:
        dialog.ui = Widgets(self.canvas, self.ui.palette)
        self._dialog, self._laid_out, self.window.dirty = dialog, False, True
        self._held.clear()

    def held_direction(self) -> str | None:
        """The latest arrow that is down, once it has been for longer than a tap."""
        held = [(MOVES[action], age) for action, age in self._held.values() if action in MOVES]
        return held[-1][0] if held and held[-1][1] >= _RUN_AFTER else None

    def front(self) -> Screen:
        """What takes the input, with its widgets in place even if it has not been drawn since the last input."""
        if not self._laid_out:
            self._compose(dry=True)
        return self.dialog or self

    def attempt(self, deed: Callable[[], object]) -> None:
        """Bad input, or a refusal by the system, is shown on screen, and the game goes on."""
        self._laid_out, self.window.dirty = False, True
        try:
            deed()
        except GameError as error:
            self.window.tell(error.message, bad=True)
        except OSError as error:
            self.window.tell(refusal(error), bad=True)

    # The window's events.

    def tick(self, seconds: float) -> None:
        for symbol, (action, age) in list(self._held.items()):
            self._held[symbol] = action, age + seconds
            paced_by_scene = action in MOVES and self.runs_on_held_keys and not self.dialog
            if age + seconds > _REPEAT_AFTER and not paced_by_scene:
                self._held[symbol] = action, _REPEAT_AFTER - _REPEAT_EVERY
                self._do([action])
        if self.window.scenes[-1:] == [self] and self.update(seconds):
            self.window.dirty = True

    def on_show_view(self) -> None:
        self._laid_out, self.window.dirty = False, True

    def on_hide_view(self) -> None:
        self._held.clear()

    def on_deactivate(self) -> None:
        self._held.clear()

    def on_draw(self) -> None:
        self._compose(dry=False)

    def _compose(self, dry: bool) -> None:
        self.canvas.begin(self.ui.palette.backdrop, dry)
        for screen in filter(None, (self, self.dialog)):
            screen.ui.spots = []
            screen.paint()
        if self.window.toasts:
            area = self.toast_area or self.canvas.area.cut_bottom(theme.BAR)[1]
            (self.dialog or self).ui.notice(area, *self.window.toast(), close=self.window.dismiss_toast)
        self.canvas.end()
        self._laid_out = True

    def _do(self, actions: list[Action]) -> Action | None:
        screen = self.front()
        handlers = screen.handlers()
        if screen is not self:
            always = (Action.MUTE, Action.FULL_SCREEN)
            handlers |= {action: deed for action, deed in self.handlers().items() if action in always}
        if (typed := screen.typed) is not None:
            handlers[Action.PASTE] = lambda: screen.retype(typed + printable(self.window.get_clipboard_text().strip()))
        action = next((action for action in actions if action in handlers), None)
        if action:
            self.attempt(handlers[action])
        return action

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._key_was_used = False
        if self.front().typed is None or not types_text(symbol, modifiers):
            before = self.dialog
            action = self._do(actions_for(symbol, modifiers))
            self._key_was_used = action is not None
            if action and action.value.repeats and self.dialog is before and self.window.scenes[-1:] == [self]:
                self._held[symbol] = action, 0.0
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        # With Shift let go first, a key can come up under another name. So only arrows outlast any release.
        self._held = {key: held for key, held in self._held.items() if key != symbol and held[0] in MOVES}

    def on_text(self, text: str) -> None:
        screen = self.front()
        if (typed := screen.typed) is not None and text.isprintable() and not self._key_was_used:
            self.attempt(lambda: screen.retype(typed + text))

    def on_text_motion(self, motion: int) -> None:
        screen = self.front()
        if (typed := screen.typed) and motion == arcade.key.MOTION_BACKSPACE:
            self.attempt(lambda: screen.retype(typed[:-1]))

    def _point_at(self, x: float, y: float) -> Spot | None:
        ui = self.front().ui
        self.pointer = x / self.canvas.scale, (self.window.height - y) / self.canvas.scale
        spot = ui.spot_at(*self.pointer)
        if ui.hover != (spot and spot.name):
            ui.hover, self.window.dirty = spot.name if spot else None, True
        return spot

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point_at(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        spot = self._point_at(x, y)
        if spot is None:
            self._pressed_on_board = button
            self.attempt(lambda: self.press(button))
        elif button == arcade.MOUSE_BUTTON_LEFT:
            self.attempt(lambda: self._press_spot(spot))
        return True

    def _press_spot(self, spot: Spot) -> None:
        if spot.focusable:
            (self.dialog or self).ui.focus = spot.name
        if spot.drag:
            self._dragged = spot
            spot.drag(*self.pointer)
        elif spot.press:
            self.window.sounds.play("click")
            spot.press()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        before = self.pointer
        self._point_at(x, y)
        if self._dragged and self._dragged.drag:
            self._dragged.drag(*self.pointer)
        elif self._pressed_on_board:
            self.drag(self._pressed_on_board, self.pointer[0] - before[0], self.pointer[1] - before[1])
        self.window.dirty = True

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point_at(x, y)
        self._dragged = None
        if button == self._pressed_on_board:
            self._pressed_on_board = 0
            self.attempt(lambda: self.release(button))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._point_at(x, y)
        if not self.dialog:
            self.attempt(lambda: self.scroll(scroll_y))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.attempt(lambda: self.open_files(paths))

    def _toggle_mute(self) -> None:
        settings = self.window.settings
        settings.muted = not settings.muted
        self.window.progress.save_settings()
        self.window.tell(Message("the sound is off") if settings.muted else Message("the sound is on"))
