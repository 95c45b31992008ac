"""The level editor, for both kinds."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import arcade

from game import loader
from game.core.errors import Message
from game.core.grid import Cell
from game.core.level import Level
from game.editor.draft import BRUSHES, Draft
from game.editor.editing import Editing
from game.editor.feedback import Feedback
from game.editor.recovery import DraftKeeper, LostDraft
from game.kinds import KINDS
from game.language import _
from game.play.playlist import Playlist
from game.render import theme
from game.render.board import Board, Place
from game.render.draft_board import pieces_of, terrain_of
from game.render.widgets import Callback
from game.storage.files import real_path
from game.storage.level_files import Origin
from game.storage.library import Pack, level_text
from game.views import editor_forms, routes
from game.views.board_scene import BoardScene
from game.views.browser import Browser
from game.views.dialog import Button, Dialog
from game.views.editor_files import EditorFiles
from game.views.editor_layout import paint_editor
from game.views.keys import TOOLS, Action
from game.views.screen import ARROWS, Handlers

if TYPE_CHECKING:
    from game.views.window import GameWindow

_KEEP_AFTER = 0.5


def open_editor(window: "GameWindow", draft: Draft | None = None, origin: Origin | None = None) -> None:
    """With no draft, it asks how to start. A draft that a crash left behind is offered first."""
    scene = EditorScene(window, draft or Draft.blank("maze"), origin)
    window.push(scene)
    if lost := window.drafts.lost():
        scene.offer(lost)
    elif draft is None:
        scene.ask(editor_forms.start_form(scene))


class EditorScene(BoardScene):
    pointer_help = (
        (Message("Drag"), Message("Paint")),
        (Message("Right drag"), Message("Erase")),
        (Message("Middle drag"), Message("Pan")),
        (Message("Wheel"), Message("Zoom")),
    )

    def __init__(self, window: "GameWindow", draft: Draft, origin: Origin | None = None) -> None:
        super().__init__(window, terrain_of(draft))
        self.editing = Editing(draft)
        self.files = EditorFiles(self, origin)
        self.feedback = Feedback()
        self.brush = "wall"
        self.cursor: Cell | None = None
        self.pieces = pieces_of(draft)
        self._shown = draft
        self._keeper, self._kept, self._keep_in = DraftKeeper(window.home), draft, _KEEP_AFTER

    def start(self, draft: Draft, is_saved: bool = False, origin: Origin | None = None) -> None:
        def begin() -> None:
            self.editing, self.files.origin = Editing(draft, is_saved), origin
            self.brush, self.cursor, self.ui.palette = "wall", None, theme.PALETTES[draft.kind]
            self.camera.fit()

        self.confirm_leaving(begin)

    def offer(self, lost: LostDraft) -> None:
        discard = partial(self.window.drafts.discard, lost)

        def restore() -> None:
            self.start(lost.draft, origin=lost.origin)
            discard(heir=self._keeper)

        text = _("The editor did not close properly, and it kept the level that you were drawing.")
        buttons = [Button(_("Restore it"), restore, "undo"), Button(_("Discard"), discard)]
        self.ask(Dialog(_("Unsaved work"), text, buttons=buttons))

    def handlers(self) -> Handlers:
        editing, draft = self.editing, self.editing.draft
        handlers = super().handlers() | {action: partial(self._move_cursor, *way) for action, way in ARROWS.items()}
        handlers |= {
            action: partial(setattr, self, "brush", brush)
            for action, brush in zip(TOOLS, BRUSHES[draft.kind], strict=True)
        }
        if draft.kind == "maze":
            handlers |= {
                Action.SOLVER: partial(self.change_search, 1),
                Action.SOLVER_BACK: partial(self.change_search, -1),
            }
        return handlers | {
            Action.PAINT: partial(self._dab, self.brush),
            Action.REMOVE: partial(self._dab, "erase"),
            Action.UNDO: editing.undo,
            Action.REDO: editing.redo,
            Action.ROTATE: lambda: editing.change(editing.draft.rotated()),
            Action.MIRROR: lambda: editing.change(editing.draft.mirrored()),
            Action.RESIZE: lambda: self.ask(editor_forms.size_form(self)),
            Action.DETAILS: lambda: self.ask(editor_forms.details_form(self)),
            Action.NEW: lambda: self.ask(editor_forms.start_form(self)),
            Action.TRY: partial(self._try, None),
            Action.AI: partial(self._try, [draft.search or "bfs"] if draft.kind == "maze" else []),
            Action.SAVE: self.files.save,
            Action.SAVE_AS: self.files.save_as,
            Action.OPEN: lambda: self.window.push(Browser(self.window, self._open)),
            Action.COPY: self._copy,
        }

    def change_search(self, by: int) -> None:
        names, draft = list(KINDS["maze"].solvers), self.editing.draft
        self.editing.change(replace(draft, search=names[(names.index(draft.search or "bfs") + by) % len(names)]))

    def _try(self, solvers: list[str] | None) -> None:
        playlist = Playlist(Pack.of(_("Editor"), [self.editing.draft.level()]), is_trial=True)
        self._keep()
        self.window.push(routes.level_scene(self.window, playlist, solvers))

    def _copy(self) -> None:
        self.window.set_clipboard_text(level_text(self.editing.draft.level()))
        self.window.tell(Message("the level is on the clipboard"))

    def paste(self) -> None:
        file = routes.clipboard_file(self.window.get_clipboard_text())
        routes.levels_then(self.window, file, lambda levels: self.start(Draft.of(levels[0])), allow_invalid=True)

    def _open(self, path: Path) -> None:
        def start(levels: list[Level]) -> None:
            draft = Draft.of(levels[0])
            if self.window.scene is not self:
                self.window.pop()
            self.start(draft, True, Origin.among(real_path(path), levels, 0))

        routes.levels_then(self.window, (path.name, loader.read_bytes(path)), start, allow_invalid=True)

    def open_files(self, paths: list[str]) -> None:
        self._open(Path(paths[0]))

    @property
    def has_unsaved_work(self) -> bool:
        return self.editing.is_unsaved

    def confirm_leaving(self, then: Callback) -> None:
        self.files.confirm_losing(then) if self.editing.is_unsaved else then()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.feedback.close()

    def close(self) -> None:
        # Work is still unsaved here only when an error or a signal is closing the editor.
        if self.editing.is_unsaved:
            self.window.drafts.leave(LostDraft(self.editing.draft, self._keeper.file, self.files.origin))
        self.attempt(self._keep)
        self.feedback.close()

    def _keep(self) -> None:
        self._kept = self.editing.draft
        self._keeper.keep(self._kept) if self.editing.is_unsaved else self._keeper.drop()

    def _move_cursor(self, right: int, down: int) -> None:
        rows, columns = self.editing.draft.size
        row, column = (self.cursor[0] + down, self.cursor[1] + right) if self.cursor else (rows // 2, columns // 2)
        self.cursor = min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)
        self.camera.following = True

    def _dab(self, brush: str) -> None:
        if self.cursor:
            self.editing.change(self.editing.draft.painted(brush, [self.cursor]))
        self._move_cursor(0, 0)

    def subject(self) -> Place:
        return (
            (self.cursor[1] + 1.5, self.cursor[0] + 1.5)
            if self.cursor
            else self.camera.place_at(*self.camera.view.centre)
        )

    def pointed_cell(self) -> Cell:
        column, row = self.camera.place_at(*(length * self.canvas.scale for length in self.pointer))
        return math.floor(row) - 1, math.floor(column) - 1

    def press(self, button: int) -> None:
        if button != arcade.MOUSE_BUTTON_MIDDLE and self.camera.view.contains(
            *(at * self.canvas.scale for at in self.pointer)
        ):
            self.cursor = None
            self.editing.begin_stroke(
                self.brush if button == arcade.MOUSE_BUTTON_LEFT else "erase", self.pointed_cell()
            )

    def drag(self, button: int, right: float, down: float) -> None:
        if button == arcade.MOUSE_BUTTON_MIDDLE:
            super().drag(button, right, down)
        else:
            self.editing.extend_stroke(self.pointed_cell())

    def release(self, button: int) -> None:
        self.editing.extend_stroke(self.pointed_cell())
        self.editing.end_stroke()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        before = self.pointed_cell()
        super().on_mouse_motion(x, y, dx, dy)
        self.window.dirty |= self.pointed_cell() != before

    def update(self, seconds: float) -> bool:
        self._keep_in -= seconds
        if self._keep_in < 0 and self._kept is not self.editing.draft:
            self._keep_in = _KEEP_AFTER
            self.attempt(self._keep)
        return self._catch_up() | self.follow(seconds)

    def _catch_up(self) -> bool:
        draft = self.editing.draft
        redrawn = draft.rows != self._shown.rows
        if redrawn:
            self.board, self.pieces = Board(self.canvas, terrain_of(draft), self.camera), pieces_of(draft)
        self._shown = draft
        if answered := self.feedback.look_at(draft):
            self.board.ground.show_search(self.feedback.timeline)
        return redrawn or answered

    def paint(self) -> None:
        if self.editing.draft.size != self._shown.size:
            self._catch_up()
        paint_editor(self)
