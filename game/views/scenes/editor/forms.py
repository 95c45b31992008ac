"""The editor's dialogs: how to start, the size, and the title."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.core.errors import GameError
from game.core.level import Level
from game.editor.draft import Draft
from game.editor.editing import Editing
from game.kinds import KINDS
from game.language import _, translate
from game.views.parts.forms import Use, random_form
from game.views.shell.window import GameWindow
from game.views.widgets.dialog import Button, Choice, Dialog, Field
from game.views.widgets.spots import Callback


def start_form(window: GameWindow, kind_name: str, start: Callable[[Draft, bool], None], paste: Callback) -> Dialog:
    """`start` is given the draft, and whether it counts as saved."""
    titles = {kind.name: translate(kind.words.title) for kind in KINDS.values() if kind.drawing}
    choice = Choice(_("Kind"), titles, kind_name)

    def start_from(level: Level) -> None:
        start(Draft.of(level), False)

    def generate() -> None:
        recipe = KINDS[choice.value].recipe
        if recipe is None:
            raise GameError("this kind of level cannot be made at random")
        window.scenes.top.ask(random_form(window, recipe, [Use(_("Edit"), "edit", start_from)]))

    buttons = [
        Button(_("Blank"), lambda: start(Draft.blank(choice.value), True), "file"),
        Button(_("Random"), generate, "dice"),
        Button(_("Clipboard"), paste, "copy"),
    ]
    return Dialog(_("New level"), rows=[choice], buttons=buttons, width=720)


def size_form(editing: Editing) -> Dialog:
    changes = {by: f"{by:+}" if by else "0" for by in (-50, -10, -5, -3, -2, -1, 0, 1, 2, 3, 5, 10, 50)}
    sides = [Choice(label, changes, 0) for label in (_("Top"), _("Right"), _("Bottom"), _("Left"))]

    def apply() -> None:
        editing.change(editing.draft.resized(*(side.value for side in sides)))

    text = _("Lines to add or remove at each side.")
    return Dialog(_("Resize"), text, sides, [Button(_("Apply"), apply, "check"), Button(_("Cancel"))])


def details_form(editing: Editing) -> Dialog:
    draft = editing.draft
    names = {"": _("None")} | {name: name for name in KINDS[draft.kind].solvers}
    settings = {
        "search": Choice(_("Type of search"), names, draft.search),
        "fog": Choice(_("Fog"), {0: _("Off")} | {reach: str(reach) for reach in range(2, 7)}, draft.fog),
        "rival": Choice(_("Rival mouse"), names, draft.rival),
    }
    rows: dict[str, Choice | Field] = {
        "title": Field(_("Title"), draft.title),
        "author": Field(_("Author"), draft.author),
    }
    rows |= {name: settings[name] for name in draft.drawing.settings}

    def apply() -> None:
        values: dict[str, Any] = {name: row.value for name, row in rows.items()}
        editing.change(replace(draft, **values))

    buttons = [Button(_("Apply"), apply, "check"), Button(_("Cancel"))]
    return Dialog(_("Title and author"), rows=list(rows.values()), buttons=buttons)
