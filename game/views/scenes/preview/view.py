"""Show how a grid would be read, and let the player change that before accepting it."""

from collections.abc import Callable
from functools import partial

import arcade
from arcade import XYWH, Rect

from game.core.errors import Message
from game.core.grid import Cell
from game.editor.preview import Preview
from game.formats.grids.guessing import Guess
from game.formats.source import Options
from game.kinds import KINDS
from game.language import _, sentence, translate
from game.views import theme
from game.views.actions import Action
from game.views.parts import camera_controls
from game.views.parts.camera_controls import CameraControls
from game.views.parts.draft_board import DraftBoard
from game.views.scenes.preview.symbols import SymbolList, shown_as, spot_name
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.stage.stage import Stage
from game.views.theme import BAR, GAP, MARGIN
from game.views.widgets.bars import Bars, joined
from game.views.widgets.canvas import CENTRE
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.views.widgets.screen import Handlers, arrows

_SIDEBAR = 340
_KIND = "kind"
_SMALLEST_LABELLED_TILE = 18
_PLACE = {"start": Message("Choose an open cell for the start."), "exit": Message("Choose an open cell for the exit.")}


class PreviewScene(Scene):
    def __init__(
        self, window: GameWindow, name: str, guess: Guess, cause: Message | None, then: Callable[[Options], None]
    ) -> None:
        """`cause` is why the file did not open as it is. `then` gets the options that say what was accepted."""
        super().__init__(window)
        self._name, self._cause, self._then = name, cause, then
        self.preview = Preview(guess)
        self.board = DraftBoard(self.preview.draft, lambda kind: load_look(KINDS[kind].look), is_bare=True)
        self.ui.palette, self.ui.spots.focus = self.stage.look.palette, spot_name(0)
        self.gestures = ((Message("Drag"), Message("Move the start or the exit")), *camera_controls.GESTURES)
        self.command_names = {Action.ACCEPT: (_("Accept"), "check")}
        self._camera = CameraControls(window, self.board.camera, self.board.subject)
        self._symbols = SymbolList(self.preview.step_meaning)
        self._placing: str | None = None
        """The end that the next click or Enter puts down."""
        self._is_dragging = False

    @property
    def stage(self) -> Stage:
        return self.board.stage

    def handlers(self) -> Handlers:
        handlers = super().handlers() | self._camera.handlers()
        if self.preview.has_ends:
            handlers[Action.SWAP_ENDS] = self.preview.swap_ends
        if self.preview.has_ends and self.preview.can_place:
            handlers[Action.PLACE_START] = partial(self._pick_up, "start")
            handlers[Action.PLACE_EXIT] = partial(self._pick_up, "exit")
        if self._placing:
            put_down = partial(self._put_down, self.board.cursor)
            return handlers | arrows(self.board.move_cursor) | {Action.ACCEPT: put_down, Action.BACK: self._let_go}
        return handlers | arrows(self._move_focus) | {Action.ACCEPT: self._accept}

    def _move_focus(self, right: int, down: int) -> None:
        """By their order, since some of the symbols may be scrolled out of sight."""
        names = [_KIND] * self.preview.can_change_kind + list(map(spot_name, range(len(self.preview.symbols))))
        spots = self.ui.spots
        at = min(max(names.index(spots.focus) + down, 0), len(names) - 1) if spots.focus in names else 0
        spots.focus = names[at]
        self._symbols.scroller.reveal(max(at - self.preview.can_change_kind, 0))
        if right:
            spots.move_focus(right, 0)

    def _accept(self) -> None:
        options = self.preview.options()
        self.window.scenes.pop()
        self._then(options)

    def _pick_up(self, end: str) -> None:
        self._placing, self.board.cursor = end, self.preview.cell_of(end)
        self.board.move_cursor(0, 0)

    def _put_down(self, cell: Cell | None) -> None:
        if self._placing and cell and self.preview.place(self._placing, cell):
            self._let_go()
        else:
            self.window.sounds.play("bump")

    def _let_go(self) -> None:
        self._placing = self.board.cursor = None

    def press(self, button: int) -> None:
        if button != arcade.MOUSE_BUTTON_LEFT or not self.stage.covers(self.pointer):
            return
        cell = self.board.cell_at(self.pointer)
        if self._placing:
            self._put_down(cell)
        else:
            self._placing = self.preview.end_at(cell)
            self._is_dragging = self._placing is not None

    def drag(self, button: int, right: float, up: float) -> None:
        if self._is_dragging and self._placing:
            self.preview.place(self._placing, self.board.cell_at(self.pointer))
        self._camera.drag(button, right, up)

    def release(self, button: int) -> None:
        if self._is_dragging:
            self._is_dragging = False
            self._let_go()

    def scroll(self, clicks: float) -> None:
        if self._symbols.scroller.area.point_in_rect(self.pointer):
            self._symbols.scroller.scroll(clicks)
        else:
            self._camera.scroll(clicks, self.pointer)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        if self._placing and self.preview.draft.contains(cell := self.board.cell_at(self.pointer)):
            self.board.cursor, self.board.camera.following = cell, False
            self.window.dirty = True

    def update(self, seconds: float) -> bool:
        is_redrawn = self.board.catch_up(self.preview.draft, seconds)
        self.ui.palette = self.stage.look.palette
        return any([is_redrawn, self._camera.follow(seconds), self._symbols.scroller.glide(seconds)])

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.board.feedback.close()

    def close(self) -> None:
        self.board.feedback.close()

    def paint(self) -> None:
        bars = self.bars()
        self._paint_bars(bars)
        sidebar, whole = cut_left(bars.between, _SIDEBAR)
        verdict, area = cut_bottom(whole, BAR)
        self.board.paint(self.ui, inset(area, MARGIN), whole, self.pointer if self._placing else None)
        with self.canvas.clipped(area):
            self._paint_labels()
        self._paint_sidebar(sidebar)
        if self._placing and not self._is_dragging:
            self.ui.remark(verdict, translate(_PLACE[self._placing]), theme.ACCENT)
        else:
            self.board.paint_verdict(self.ui, verdict)
        self.toast_area = verdict

    def _paint_bars(self, bars: Bars) -> None:
        guess, keymap = self.preview.guess, self.window.keymap
        facts = [self._name, "{} × {}".format(*self.preview.draft.size)]
        if guess.count > 1:
            facts.append(_("{number} of {count}, all read the same way", number=guess.number, count=guess.count))
        bars.heading(_("Is this right?") if self._cause else _("How it is read"), joined(facts))
        if self.preview.has_ends:
            bars.tool(Action.SWAP_ENDS, "mirror", _("Swap the ends"))
            bars.tool(Action.PLACE_START, "follow", _("Place the start"), on=self._placing == "start")
            bars.tool(Action.PLACE_EXIT, "star", _("Place the exit"), on=self._placing == "exit")
        label, key = _("Accept"), "" if self._placing else keymap.label(Action.ACCEPT)
        press = self._accept if self.preview.is_a_level else None
        place = bars.take(self.ui.tool_width(label, key) + 2 * MARGIN, right=True)
        self.ui.tool(place, "check", label, key, press, primary=bool(press))

    def _paint_sidebar(self, area: Rect) -> None:
        canvas = self.canvas
        self.ui.panel(area)
        rest = inset(area, MARGIN, 12)
        paragraphs = [(_("Change what a symbol stands for, and accept."), theme.TEXT)]
        if self._cause:
            advice = _("This is a guess. Check what each symbol stands for, and accept.")
            paragraphs = [(advice, theme.TEXT), (sentence(self._cause), self.ui.palette.muted)]
        paragraphs += [(sentence(warning), theme.BAD) for warning in self.preview.guess.warnings[:1]]
        for text, colour in paragraphs:
            place, rest = cut_top(rest, min(canvas.paragraph_height(text, rest.width, theme.LABEL), 90), GAP)
            canvas.paragraph(text, place, theme.LABEL, colour)
        if self.preview.can_change_kind:
            place, rest = cut_top(inset(rest, 0, 4), 46, 12)
            title = translate(KINDS[self.preview.draft.kind].words.title)
            self.ui.stepper(cut_right(place, 14)[1], _KIND, title, lambda _by: self.preview.change_kind())
        self._symbols.paint(self.ui, rest, self.preview, self.stage.look)

    def _paint_labels(self) -> None:
        """Rare symbols are written on their cells, so that one can tell which is which."""
        tile, draft = self.stage.tile, self.preview.draft
        for cell, name in self.preview.rare_cells if tile >= _SMALLEST_LABELLED_TILE else ():
            square, text = self.stage.rect_of(self.stage.centre_of(draft.number_of(cell))), shown_as(name)[:12]
            has_a_piece = draft.drawing.symbols[draft.rows[cell[0]][cell[1]]].piece
            place = (square.x + max(tile / 2 - 4, 22), square.top - 2) if has_a_piece else square.center
            tag = XYWH(*place, max(22, self.canvas.text_width(text, theme.LABEL) + 10), 22)
            self.canvas.rectangle(tag, theme.TEXT, 7)
            self.canvas.text(text, tag, theme.LABEL, theme.INK, align=CENTRE)
