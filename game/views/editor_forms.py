"""The editor's dialogs: how to start, the size, and the title."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.core.level import Level
from game.editor.draft import Draft
from game.kinds import KINDS
from game.language import _
from game.views import forms
from game.views.dialog import Button, Choice, Dialog, Field

if TYPE_CHECKING:
    from game.views.editor import EditorScene


def start_form(scene: "EditorScene") -> Dialog:
    kind = Choice(_("Kind"), {"maze": _("Maze"), "warehouse": _("Warehouse")}, scene.editing.draft.kind)

    def start_from(level: Level) -> None:
        scene.start(Draft.of(level))

    def generate() -> None:
        form = forms.maze_form if kind.value == "maze" else forms.warehouse_form
        scene.ask(form(scene.window, [(_("Edit"), "edit", start_from)]))

    buttons = [
        Button(_("Blank"), lambda: scene.start(Draft.blank(kind.value), is_saved=True), "file"),
        Button(_("Random"), generate, "dice"),
        Button(_("Clipboard"), scene.paste, "copy"),
    ]
    return Dialog(_("New level"), rows=[kind], buttons=buttons, width=720)


def size_form(scene: "EditorScene") -> Dialog:
    changes = {by: f"{by:+}" if by else "0" for by in (-50, -10, -5, -3, -2, -1, 0, 1, 2, 3, 5, 10, 50)}
    sides = [Choice(label, changes, 0) for label in (_("Top"), _("Right"), _("Bottom"), _("Left"))]

    def apply() -> None:
        scene.editing.change(scene.editing.draft.resized(*(side.value for side in sides)))

    text = _("Lines to add or remove at each side.")
    return Dialog(_("Resize"), text, sides, [Button(_("Apply"), apply, "check"), Button(_("Cancel"))])


def details_form(scene: "EditorScene") -> Dialog:
    draft = scene.editing.draft
    title, author = Field(_("Title"), draft.title), Field(_("Author"), draft.author)
    names = {name: name for name in list(KINDS["maze"].solvers)}
    search = Choice(_("Type of search"), {"": _("None")} | names, draft.search)
    fog = Choice(_("Fog"), {0: _("Off")} | {reach: str(reach) for reach in range(2, 7)}, draft.fog)
    rival = Choice(_("Rival mouse"), {"": _("None")} | names, draft.rival)

    def apply() -> None:
        texts = {"title": title.value, "author": author.value, "search": search.value, "rival": rival.value}
        scene.editing.change(replace(draft, fog=fog.value, **texts))

    rows: list[Choice | Field] = [title, author]
    rows += [search, fog, rival] * (draft.kind == "maze")
    return Dialog(_("Title and author"), "", rows, [Button(_("Apply"), apply, "check"), Button(_("Cancel"))])
