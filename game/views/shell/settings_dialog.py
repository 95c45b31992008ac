"""The settings. A change takes effect, and is saved, at once."""

from functools import partial
from typing import Any

from game import language
from game.language import _
from game.views.shell.window import GameWindow
from game.views.widgets.dialog import Button, Choice, Dialog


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
    buttons = [Button(_("Close")), Button(_("Keys"), partial(window.scenes.push, "keys"), "list")]
    window.scenes.top.ask(Dialog(_("Settings"), rows=rows, buttons=buttons))
