"""The android's plan as a list, with the names of its cells and crates on the board."""

from collections.abc import Callable
from functools import partial

from game.language import _, translate
from game.play.autopilot import Autopilot
from game.render import theme
from game.render.board import Board
from game.render.box import Box
from game.render.motion import Motion
from game.render.widgets import Spot, Widgets
from game.warehouse.plan import PlanReader
from game.warehouse.rules import Warehouse

_LINE = 28
_MOVES_A_FRAME, _NAMES_A_FRAME = 200_000, 60
_SMALLEST_NAMED_TILE = 34


class PlanPanel:
    def __init__(self, warehouse: Warehouse, pilot: Autopilot, jump: Callable[[int], None]) -> None:
        self.pilot, self._warehouse, self._jump = pilot, warehouse, jump
        self._reader = PlanReader(warehouse, pilot.start, pilot.moves)
        self._named: set[int] = set()
        self._has_more_names = False

    def catch_up(self) -> bool:
        """After a long jump, it takes some frames to follow the crates. Returns whether to draw again."""
        gap = self.pilot.index - self._reader.index
        if self.pilot.index < -gap and abs(gap) > _MOVES_A_FRAME:
            self._reader = PlanReader(self._warehouse, self.pilot.start, self.pilot.moves)
        else:
            self._reader.seek(self._reader.index + min(max(gap, -_MOVES_A_FRAME), _MOVES_A_FRAME))
        return gap != 0 or self._has_more_names

    @property
    def _is_near(self) -> bool:
        return abs(self.pilot.index - self._reader.index) <= _MOVES_A_FRAME

    def paint(self, ui: Widgets, area: Box) -> None:
        canvas, done, count = ui.canvas, self.pilot.index, len(self.pilot.moves)
        canvas.fill(area, ui.palette.panel)
        ui.spots.append(Spot("panel", area))
        title, rest = area.inset(theme.MARGIN, theme.GAP).cut_top(40)
        canvas.text(_("The plan"), title, theme.HEADING, bold=True)
        ui.caption(title, _("{number} of {count}", number=done, count=count), 1)
        room = int(rest.height // _LINE)
        first = max(min(done - room // 3, count - room), 0)
        if not self._is_near:
            return
        self._reader.seek(first)
        for index in range(first, min(first + room, count)):
            row, rest = rest.cut_top(_LINE)
            ui.spots.append(Spot(f"step {index}", row, partial(self._jump, index + 1)))
            is_push, is_current = self.pilot.moves[index].isupper(), index == done - 1
            if is_current:
                canvas.rectangle(row.inset(-6, 1), theme.ACCENT, 6)
            colour = theme.INK if is_current else ui.palette.muted if index < done else theme.TEXT
            number, words = row.cut_left(max(38, 8 * len(str(first + room))), 10)
            canvas.text(str(index + 1), number, 13, colour if is_current else ui.palette.muted, align=1)
            canvas.text(translate(self._reader.read()), words, 15, colour, bold=is_push)
        self._reader.seek(done)

    def name_cells(self, board: Board) -> None:
        """A name is slow to draw for the first time, so after a jump they appear over a few frames."""
        self._has_more_names = False
        if self.pilot.is_seeking or board.camera.tile < _SMALLEST_NAMED_TILE * board.canvas.scale:
            return
        in_view = set(board.in_view(self._warehouse.floor))
        new = sorted(in_view - self._named)
        self._named, self._has_more_names = in_view - set(new[_NAMES_A_FRAME:]), len(new) > _NAMES_A_FRAME
        for cell in sorted(self._named):
            box = board.box_of(board.centre_of(cell))
            size = min(max(box.height / 5, 11), 16)
            name = self._reader.cell_names[cell]
            board.canvas.label(name, box.centre[0], box.y + box.height * 0.3, size, theme.COOL.raised)

    def name_crates(self, board: Board, motion: Motion) -> None:
        if self._reader.index != self.pilot.index or board.camera.tile < _SMALLEST_NAMED_TILE * board.canvas.scale:
            return
        step = motion.step
        moving = step.after.crates & ~step.before.crates if step else 0
        for cell in board.in_view(self.pilot.position.crates & self._warehouse.floor):
            name, place = self._reader.crate_names[cell], board.centre_of(cell)
            if step and moving >> cell & 1:
                place = board.between((step.before.crates & ~step.after.crates).bit_length() - 1, cell, motion.share)
            box = board.box_of(place)
            size = min(box.height / 4, 20)
            board.canvas.rectangle(
                box.centred(size * (0.6 * len(name) + 0.8), size * 1.4), theme.faded(theme.INK, 0.85), 6
            )
            board.canvas.label(name, *box.centre, size, theme.TEXT)
