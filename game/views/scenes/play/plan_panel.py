"""The AI's plan as a list, with the names of its cells and pieces on the board."""

from functools import partial

from arcade import Rect
from arcade.types import Color

from game import language
from game.core.view import KindView, PlanWords
from game.language import _, translate
from game.play.autopilot import Autopilot
from game.views import theme
from game.views.parts.board_names import paint_names
from game.views.scenes.play.board import Board
from game.views.theme import LABEL, SMALL
from game.views.widgets.canvas import RIGHT, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_right, cut_top, inset
from game.views.widgets.scroller import Scroller
from game.views.widgets.spots import Spot

_LINE, _OVERHANG = 28, 6
_MOVES_A_FRAME = 200_000
_SMALLEST_NAMED_TILE = 34


class PlanPanel:
    def __init__(self, pilot: Autopilot, view: KindView, words: PlanWords) -> None:
        self.pilot, self._view, self._words = pilot, view, words
        self._list = Scroller(_LINE, has_bar=False)
        self._lines: dict[int, str] = {}
        self._language = ""
        self._listed = pilot.index
        """The list is a frame behind the board, so that their work falls in different frames."""

    @classmethod
    def of(cls, pilot: Autopilot, view: KindView) -> "PlanPanel | None":
        """None for a kind whose plans have no words."""
        words = view.plan_words(pilot.start, pilot.moves)
        return cls(pilot, view, words) if words else None

    @property
    def _is_far_behind(self) -> bool:
        return max(abs(index - self._words.index) for index in (self._listed, self.pilot.index)) > _MOVES_A_FRAME

    def catch_up(self) -> bool:
        """After a long jump, it takes some frames to follow the pieces. Returns whether it was behind."""
        was_listed, self._listed = self._listed, self.pilot.index
        gap = self.pilot.index - self._words.index
        if self.pilot.index < -gap and abs(gap) > _MOVES_A_FRAME:
            self._words = self._view.plan_words(self.pilot.start, self.pilot.moves) or self._words
        else:
            self._words.seek(self._words.index + min(max(gap, -_MOVES_A_FRAME), _MOVES_A_FRAME))
        return gap != 0 or was_listed != self._listed

    def paint(self, ui: Controls, area: Rect) -> None:
        done, count = self._listed, len(self.pilot.moves)
        ui.card(area)
        title, rest = cut_top(inset(area, theme.MARGIN, theme.GAP), 40)
        ui.canvas.text(_("The plan"), title, theme.HEADING, bold=True)
        total = f" / {count}"
        place, figure = cut_right(title, ui.canvas.text_width(total, SMALL))
        ui.canvas.number(done, figure, SMALL, ui.palette.muted, align=RIGHT)
        ui.caption(place, total)
        if self._is_far_behind:
            return
        room = int(rest.height // _LINE)
        first = max(min(done - room // 3, count - room), 0)
        lines = self._lines_for(range(first, min(first + room, count)))
        number_width = max(38, 8 * len(str(first + room)))
        self._list.jump_to(first)
        with self._list.rows(
            ui, inset(rest, -_OVERHANG, 0).resize(height=room * _LINE).align_top(rest.top), count
        ) as rows:
            for index, row in rows[: len(lines)]:
                ui.spots.add(Spot(f"step {index}", row, partial(self.pilot.seek, index + 1)))
                # -1 for a move that has been made, 0 for the last of them, and 1 for one to come.
                when = min(max(index - (done - 1), -1), 1)
                is_push = self.pilot.moves[index].isupper()
                _paint_move(ui.canvas, row, index + 1, number_width, lines[index], is_push, when, ui.palette.muted)

    def _lines_for(self, indexes: range) -> dict[int, str]:
        known = self._lines if self._language == language.in_use() else {}
        self._lines, self._language = {}, language.in_use()
        for index in indexes:
            if index not in known:
                self._words.seek(index)
                known[index] = translate(self._words.read())
            self._lines[index] = known[index]
        self._words.seek(self.pilot.index)
        return self._lines

    def paint_names(self, canvas: Canvas, board: Board, area: Rect) -> None:
        stage, step = board.stage, board.motion.step
        if stage.tile < _SMALLEST_NAMED_TILE or self.pilot.is_seeking or self._is_far_behind:
            return
        # The names are for the end of the step that is under way.
        self._words.seek(self.pilot.index)
        moved = step.moved if step else ()
        on_the_way = {after.cell: stage.cast.actor_of(before).place for before, after in moved}
        covered = {*self._words.piece_names, *on_the_way, *(before.cell for before, _after in moved), board.player_cell}
        places = {on_the_way.get(cell) or stage.centre_of(cell): name for cell, name in self._words.piece_names.items()}
        paint_names(canvas, stage, area, self._words.cell_names, places, covered)


@remembered
def _paint_move(
    canvas: Canvas, row: Rect, number: int, number_width: float, line: str, is_push: bool, when: int, muted: Color
) -> None:
    faint, colour = muted, theme.TEXT if when > 0 else muted
    if when == 0:
        canvas.rectangle(inset(row, 0, 1), theme.ACCENT, 6)
        faint = colour = theme.INK
    place, words = cut_left(inset(row, _OVERHANG, 0), number_width, 10)
    canvas.number(number, place, SMALL, faint, align=RIGHT)
    canvas.text(line, words, LABEL, colour, bold=is_push)
