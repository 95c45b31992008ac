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

    on_off = {True: _("On"), False: _("Off")}
    choices: dict[str, tuple[str, dict[Any, str]]] = {
        "language": (_("Language"), {"": _("As the system"), **language.LANGUAGES}),
        "muted": (_("Sound"), {False: _("On"), True: _("Off")}),
        "volume": (_("Volume"), {volume: f"{volume}%" for volume in range(10, 101, 10)}),
        "step_ms": (_("Walking speed"), {170: _("Slow"), 110: _("Normal"), 75: _("Quick"), 45: _("Very quick")}),
        "reduced_motion": (_("Reduced motion"), on_off),
        "warn_of_deadlocks": (_("Warn of stuck crates"), on_off),
    }
    rows = [
        Choice(label, options, getattr(window.settings, name), partial(change, name))
        for name, (label, options) in choices.items()
    ]
    rows.append(Choice(_("Full screen"), on_off, window.fullscreen, window.set_fullscreen))
    buttons = [Button(_("Close")), Button(_("Keys"), partial(window.scenes.push, "keys"), "keyboard")]
    window.scenes.top.ask(Dialog(_("Settings"), rows=rows, buttons=buttons))
