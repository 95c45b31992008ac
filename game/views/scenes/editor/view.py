"""The level editor, for any kind that has a drawing."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import arcade
from arcade import Rect

from game.core.drawing import ERASE
from game.core.errors import LevelError, Message
from game.core.level import Collection, Level
from game.editor.draft import Draft
from game.editor.editing import Editing
from game.editor.recovery import DraftKeeper, LostDraft
from game.kinds import KINDS
from game.language import _
from game.play.playlist import Playlist
from game.play.reading import NamedData
from game.play.spoilers import note_route_seen
from game.play.wardrobe import look_of, wear_next_look
from game.storage.files import real_path
from game.storage.level_files import Origin
from game.storage.library import Pack
from game.views.actions import Action
from game.views.parts.camera_controls import CameraControls
from game.views.parts.draft_board import DraftBoard
from game.views.parts.level_controls import copy_level
from game.views.scenes.editor import forms, handles
from game.views.scenes.editor.document import Document
from game.views.scenes.editor.palette import Palette
from game.views.shell import opening
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.look import Look, load_look
from game.views.stage.stage import Stage
from game.views.theme import BAR, GAP
from game.views.widgets.bars import Bars, joined
from game.views.widgets.dialog import Button, Dialog
from game.views.widgets.layout import cut_bottom, cut_left, cut_top, inset
from game.views.widgets.screen import Handlers, arrows
from game.views.widgets.spots import Callback

_KEEP_AFTER = 0.5
_GESTURES = (
    (Message("Drag"), Message("Paint")),
    (Message("Right drag"), Message("Erase")),
    (Message("Middle drag"), Message("Pan")),
    (Message("Wheel"), Message("Zoom")),
)


class EditorScene(Scene):
    def __init__(self, window: GameWindow, draft: Draft | None = None, origin: Origin | None = None) -> None:
        """With no draft, it asks how to start. A draft that a crash left behind is offered first."""
        super().__init__(window)
        self.gestures = _GESTURES
        self.command_names = {Action.AI: (_("Watch"), "ai")}
        first = draft or Draft.blank(next(iter(KINDS)))
        self.board = DraftBoard(first, self._look_for)
        self._camera = CameraControls(window, self.board.camera, self.board.subject)
        self._keeper, self._kept, self._keep_in = DraftKeeper(window.home), first, _KEEP_AFTER
        self._begin(Editing(first), origin)
        if lost := window.drafts.lost():
            self._offer(lost)
        elif draft is None:
            self._ask_how_to_start()

    def _begin(self, editing: Editing, origin: Origin | None) -> None:
        self.editing = editing
        self.document = Document(self.window, self.ask, editing, origin, self._level)
        self.palette = Palette(editing.draft.drawing)
        self.board.cursor = None
        self.board.catch_up(editing.draft)
        self.board.camera.fit()
        self.ui.palette = self.stage.look.palette
        self._note_spoiler()

    def _level(self) -> Level:
        return self.board.feedback.with_solution(self.editing.draft)

    def _note_spoiler(self) -> None:
        """The editor shows the whole of a level in fog, and its route."""
        draft = self.editing.draft
        if draft.fog and not isinstance(draft.checked, LevelError):
            note_route_seen(self.window.progress, draft.level())

    def _look_for(self, kind: str) -> Look:
        """The same in which the draft is tried."""
        return load_look(look_of(Pack(_("Editor")), kind, self.window.progress))

    def _change_look(self) -> None:
        wear_next_look(Pack(_("Editor")), self.editing.draft.kind, self.window.progress)
        self.board.set_up(self.editing.draft)
        self.ui.palette = self.stage.look.palette

    @property
    def stage(self) -> Stage:
        return self.board.stage

    def _start(self, draft: Draft, is_saved: bool = False, origin: Origin | None = None) -> None:
        self.confirm_leaving(partial(self._begin, Editing(draft, is_saved), origin))

    def _ask_how_to_start(self) -> None:
        self.ask(forms.start_form(self.window, self.editing.draft.kind, self._start, self.paste))

    def _offer(self, lost: LostDraft) -> None:
        discard = partial(self.window.drafts.discard, lost)

        def restore() -> None:
            self._start(lost.draft, origin=lost.origin)
            discard(heir=self._keeper)

        text = _("The editor did not close properly, and it kept the level that you were drawing.")
        buttons = [Button(_("Restore it"), restore, "undo"), Button(_("Discard"), discard)]
        self.ask(Dialog(_("Unsaved work"), text, buttons=buttons))

    # Keys.

    def handlers(self) -> Handlers:
        editing = self.editing
        handlers = super().handlers() | self._camera.handlers() | self.palette.handlers()
        handlers |= arrows(self.board.move_cursor)
        if "search" in editing.draft.drawing.settings:
            handlers[Action.SOLVER] = partial(self._change_search, 1)
            handlers[Action.SOLVER_BACK] = partial(self._change_search, -1)
        return handlers | {
            Action.PAINT: partial(self._dab, self.palette.brush),
            Action.REMOVE: partial(self._dab, ERASE),
            Action.UNDO: editing.undo,
            Action.REDO: editing.redo,
            Action.ROTATE: lambda: editing.change(editing.draft.rotated()),
            Action.MIRROR: lambda: editing.change(editing.draft.mirrored()),
            Action.RESIZE: lambda: self.ask(forms.size_form(editing)),
            Action.DETAILS: lambda: self.ask(forms.details_form(editing)),
            Action.LOOK: self._change_look,
            Action.NEW: self._ask_how_to_start,
            Action.TRY: partial(self._try, "play"),
            Action.AI: partial(self._try, "watch"),
            Action.SAVE: self.document.save,
            Action.SAVE_AS: self.document.save_as,
            Action.OPEN: partial(self.window.scenes.push, "browser", self._open),
            Action.COPY: lambda: copy_level(self.window, self._level()),
        }

    def _change_search(self, by: int) -> None:
        draft = self.editing.draft
        names = list(KINDS[draft.kind].solvers)
        self.editing.change(replace(draft, search=names[(names.index(draft.solver) + by) % len(names)]))

    def _dab(self, brush: str) -> None:
        if self.board.cursor:
            self.editing.change(self.editing.draft.painted(brush, [self.board.cursor]))
        self.board.move_cursor(0, 0)

    def _try(self, scene: str) -> None:
        playlist = Playlist(Pack.of(_("Editor"), [self._level()]), is_trial=True)
        self._keep()
        self._note_spoiler()
        self.window.scenes.push(scene, playlist)

    # Files.

    def paste(self) -> None:
        def start(file: NamedData, collection: Collection) -> None:
            self._start(Draft.of(collection.levels[0]))

        opening.levels_then(self.window, opening.clipboard_file(self.window), start, allow_invalid=True)

    def open_files(self, paths: list[str]) -> None:
        self._open(Path(paths[0]))

    def _open(self, path: Path) -> None:
        def start(file: NamedData, collection: Collection) -> None:
            draft = Draft.of(collection.levels[0])
            if self.window.scenes.top is not self:
                self.window.scenes.pop()
            self._start(draft, True, Origin.among(real_path(path), collection.levels, 0, file.options))

        opening.levels_then(self.window, opening.file_at(self.window, path), start, allow_invalid=True)

    @property
    def has_unsaved_work(self) -> bool:
        return self.editing.is_unsaved

    def confirm_leaving(self, then: Callback) -> None:
        if self.editing.is_unsaved:
            self.document.confirm_losing(then)
        else:
            then()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.board.feedback.close()

    def close(self) -> None:
        # Work is still unsaved here only when an error or a signal is closing the editor.
        if self.editing.is_unsaved:
            self.window.drafts.leave(LostDraft(self.editing.draft, self._keeper.file, self.document.origin))
        self.attempt(self._keep)
        self.board.feedback.close()

    def _keep(self) -> None:
        self._kept = self.editing.draft
        if self.editing.is_unsaved:
            self._keeper.keep(self._kept)
        else:
            self._keeper.drop()
            self._note_spoiler()

    # The pointer.

    def press(self, button: int) -> None:
        if button != arcade.MOUSE_BUTTON_MIDDLE and self.stage.covers(self.pointer):
            self.board.cursor = None
            brush = self.palette.brush if button == arcade.MOUSE_BUTTON_LEFT else ERASE
            self.editing.begin_stroke(brush, self.board.cell_at(self.pointer))

    def drag(self, button: int, right: float, up: float) -> None:
        if button == arcade.MOUSE_BUTTON_MIDDLE:
            self._camera.pan(right, up)
        else:
            self.editing.extend_stroke(self.board.cell_at(self.pointer))

    def release(self, button: int) -> None:
        self.editing.extend_stroke(self.board.cell_at(self.pointer))
        self.editing.end_stroke()

    def scroll(self, clicks: float) -> None:
        self._camera.scroll(clicks, self.pointer)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        before = self.board.cell_at(self.pointer)
        super().on_mouse_motion(x, y, dx, dy)
        if self.board.cell_at(self.pointer) != before:
            self.window.dirty = True

    # Time, and the picture.

    def update(self, seconds: float) -> bool:
        self._keep_in -= seconds
        if self._keep_in < 0 and self._kept is not self.editing.draft and not self.editing.is_in_a_stroke:
            self._keep_in = _KEEP_AFTER
            self.attempt(self._keep)
        return any([self.board.catch_up(self.editing.draft, seconds), self._camera.follow(seconds)])

    def paint(self) -> None:
        bars = self.bars()
        self._paint_bars(bars)
        sidebar, whole = cut_left(bars.between, 176)
        self._paint_sidebar(bars, sidebar)
        verdict, area = cut_bottom(whole, BAR)
        inner = inset(area, handles.ROOM)
        self.board.paint(self.ui, inner, whole, None if self.dialog else self.pointer)
        handles.paint_handles(self.ui, self.stage.board_rect.intersection(inner) or inner, self.editing)
        self.board.paint_verdict(self.ui, verdict)
        self.toast_area = verdict

    def _paint_bars(self, bars: Bars) -> None:
        draft, origin = self.editing.draft, self.document.origin
        facts = [_("Editor"), "{} × {}".format(*draft.size)]
        if origin:
            facts.append(origin.path.name)
        if self.editing.is_unsaved:
            facts.append(_("not saved"))
        bars.heading(draft.title or _("Untitled"), joined(facts))
        bars.icon(Action.UNDO, "undo", self.editing.can_undo)
        bars.icon(Action.REDO, "redo", self.editing.can_redo)
        bars.tool(Action.TRY, "play", _("Play it"))
        bars.tool(Action.AI, "ai", _("Watch"))
        bars.tool(Action.SAVE_AS, "folder", _("Save as"), right=True)
        bars.tool(Action.SAVE, "save", _("Save"), right=True)
        bars.tool(Action.COPY, "copy", _("Copy"), right=True)
        bars.tool(Action.NEW, "file", _("New"), right=True)

    def _paint_sidebar(self, bars: Bars, area: Rect) -> None:
        keymap, draft = self.window.keymap, self.editing.draft
        self.ui.panel(area)
        rest = inset(self.palette.paint(self.ui, inset(area, GAP, 12), self.stage.look, keymap), 0, GAP)
        for action, icon, label in (
            (Action.ROTATE, "rotate", _("Rotate")),
            (Action.MIRROR, "mirror", _("Mirror")),
            (Action.RESIZE, "resize", _("Resize")),
            (Action.DETAILS, "edit", _("Title")),
        ):
            row, rest = cut_top(rest, 46, 5)
            bars.tool_at(row, action, icon, label)
        if "search" in draft.drawing.settings:
            place = cut_top(rest, 48)[0].move(dy=-3)
            self.ui.stepper(place, "solver", draft.solver, self._change_search, keymap.label(Action.SOLVER))
