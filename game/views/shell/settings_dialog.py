"""The settings. A change takes effect, and is saved, at once."""

from functools import partial
from typing import Any

from game import language
from game.core.errors import Message
from game.language import _
from game.views.actions import Action
from game.views.shell.window import GameWindow
from game.views.widgets.dialog import Button, Choice, Dialog
from game.views.widgets.screen import Handlers
from game.views.widgets.switch import Switch


def switches(window: GameWindow) -> Handlers:
    """The settings that have keys of their own, which work on every screen."""

    def toggle_mute() -> None:
        window.settings.muted = not window.settings.muted
        window.progress.save_settings()
        window.tell(Message("the sound is off") if window.settings.muted else Message("the sound is on"))

    return {Action.MUTE: toggle_mute, Action.FULL_SCREEN: lambda: window.set_fullscreen(not window.fullscreen)}


def switch_names(window: GameWindow) -> dict[Action, tuple[str, str]]:
    """For the menu of commands, where they are to be switched back."""
    names = {}
    if window.settings.muted:
        names[Action.MUTE] = _("Sound on"), "sound"
    if window.fullscreen:
        names[Action.FULL_SCREEN] = _("In a window"), "full_screen"
    return names


def show_settings(window: GameWindow) -> None:
    def change(name: str, value: object) -> None:
        setattr(window.settings, name, value)
        window.progress.save_settings()
        window.sounds.play("push")
        if name == "language":
            language.use(window.settings.language)
            show_settings(window)

    def choice(label: str, name: str, options: dict[Any, str]) -> Choice:
        return Choice(label, options, getattr(window.settings, name), partial(change, name))

    def switch(label: str, name: str) -> Switch:
        return Switch(label, getattr(window.settings, name), partial(change, name))

    rows: list[Choice | Switch] = [
        choice(_("Language"), "language", {"": _("As the system"), **language.LANGUAGES}),
        Switch(_("Sound"), not window.settings.muted, lambda is_on: change("muted", not is_on)),
        choice(_("Volume"), "volume", {volume: f"{volume}%" for volume in range(10, 101, 10)}),
        choice(_("Walking speed"), "step_ms", {170: _("Slow"), 110: _("Normal"), 75: _("Quick"), 45: _("Very quick")}),
        switch(_("Reduced motion"), "reduced_motion"),
        switch(_("Warn of stuck crates"), "warn_of_deadlocks"),
        Switch(_("Full screen"), window.fullscreen, window.set_fullscreen),
    ]
    buttons = [Button(_("Close")), Button(_("Keys"), partial(window.scenes.push, "keys"), "keyboard")]
    window.scenes.top.ask(Dialog(_("Settings"), rows=rows, buttons=buttons))
