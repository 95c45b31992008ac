"""A draft on its stage, with the solver's feedback and a cursor."""

from collections.abc import Callable

from arcade import Rect
from arcade.types import Point2

from game.core.errors import LevelError
from game.core.grid import Cell
from game.core.view import Mark
from game.editor.draft import Draft
from game.editor.feedback import Feedback
from game.language import _, sentence, translate
from game.views import theme
from game.views.stage.camera import BoardCamera
from game.views.stage.look import Look
from game.views.stage.places import Place, row_and_column
from game.views.stage.search_marks import SearchMoment
from game.views.stage.stage import Stage
from game.views.widgets.controls import Controls

_LINGERING_SECONDS = 0.1


class DraftBoard:
    def __init__(self, draft: Draft, look_for: Callable[[str], Look], is_bare: bool = False) -> None:
        """`look_for` gives the look of a kind. A bare board has no frame around it, and no marks but a route."""
        self._look_for, self._is_bare = look_for, is_bare
        self.camera = BoardCamera()
        self.feedback = Feedback(is_brief=is_bare)
        self.cursor: Cell | None = None
        """The keyboard's. None while the pointer is in use."""
        self._out_of_date_for = 0.0
        self.set_up(draft)

    def set_up(self, draft: Draft) -> None:
        self._draft = draft
        terrain = draft.terrain(has_frame=not self._is_bare)
        self.stage = Stage(terrain, self._look_for(draft.kind), camera=self.camera, is_plain=True)
        self.stage.cast.place(draft.pieces())

    def catch_up(self, draft: Draft, seconds: float = 0) -> bool:
        """Returns whether the picture has changed."""
        is_redrawn = draft.rows != self._draft.rows
        if (draft.kind, draft.size) != (self._draft.kind, self._draft.size):
            self.set_up(draft)
            if self.cursor:
                self.move_cursor(0, 0)
        elif is_redrawn:
            self.stage.ground.lay(draft.terrain(has_frame=not self._is_bare))
            self.stage.cast.place(draft.pieces())
        self._draft = draft
        return any([is_redrawn, self.feedback.look_at(draft), self._show_search(seconds)])

    def _show_search(self, seconds: float) -> bool:
        """The last search stays for a moment, so that a small level's route is redrawn without a blink."""
        ground, timeline = self.stage.ground, self.feedback.timeline
        before = ground.search, self._is_slow
        self._out_of_date_for = 0 if self.feedback.result else self._out_of_date_for + seconds
        if timeline:
            ground.search = SearchMoment(timeline, timeline.last_beat)
        elif self.feedback.result or self._is_slow:
            ground.search = None
        return (ground.search, self._is_slow) != before

    @property
    def _is_slow(self) -> bool:
        """Whether the solver has kept the author waiting."""
        return self._out_of_date_for > _LINGERING_SECONDS

    def move_cursor(self, right: int, down: int) -> None:
        rows, columns = self._draft.size
        row, column = (self.cursor[0] + down, self.cursor[1] + right) if self.cursor else (rows // 2, columns // 2)
        self.cursor = min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)
        self.camera.following = True

    def subject(self) -> Place:
        if self.cursor:
            return self.stage.centre_of(self._draft.number_of(self.cursor))
        return self.camera.centre

    def cell_at(self, point: Point2) -> Cell:
        """It may be outside the draft."""
        row, column = row_and_column(self.stage.point_at(point))
        return row - 1, column - 1

    def paint(self, ui: Controls, area: Rect, whole: Rect, pointer: Point2 | None) -> None:
        stage, draft, feedback = self.stage, self._draft, self.feedback
        stage.frame(ui.canvas.pixels(area), ui.canvas.scale, ui.canvas.pixels(whole))
        stage.ground.spread = feedback.remark[0] if feedback.remark else None
        faults = draft.checked.cells if isinstance(draft.checked, LevelError) else ()
        stage.marks = [Mark("fault", draft.number_of(cell)) for cell in faults]
        if pointer and draft.contains(cell := self.cursor or self.cell_at(pointer)):
            stage.marks.append(Mark("chosen", draft.number_of(cell)))
        ui.canvas.stage(stage.draw)

    def paint_verdict(self, ui: Controls, area: Rect) -> None:
        checked, feedback = self._draft.checked, self.feedback
        result, colour = feedback.result, theme.BAD
        if isinstance(checked, LevelError):
            text = sentence(checked.message)
        elif feedback.verdict:
            text, colour = translate(feedback.verdict), theme.GOOD
        elif result is None:
            text, colour = _("Still thinking…") if self._is_slow else "", ui.palette.muted
        elif result.status == "unsolvable":
            text = _("Unsolvable: {cause}.", cause=result.why)
        else:
            text = _("The AI gave up: {cause}.", cause=result.why)
        if feedback.remark:
            text += " " + translate(feedback.remark[1])
        with ui.canvas.unhurried():
            ui.remark(area, text, colour)
