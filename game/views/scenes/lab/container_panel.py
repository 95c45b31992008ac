"""A search's stack, queue or heap as a list."""

from itertools import islice
from pathlib import Path

from arcade import Rect
from arcade.types import Color

from game.core.grid import Cell
from game.lab.reasons import container_name
from game.language import _, translate
from game.maze.rules import Maze
from game.search.frontier import FrontierLog
from game.search.trace import Frontier
from game.views import theme
from game.views.stage.look import Look
from game.views.widgets.canvas import CENTRE, RIGHT, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_right, cut_top, inset

_ENTRY = 26


def paint_container(
    ui: Controls, area: Rect, maze: Maze, look: Look, log: FrontierLog, step: int, most_entries: int
) -> None:
    canvas = ui.canvas
    name, order = container_name(log.kind, "astar")
    title, rest = cut_top(area, 28)
    canvas.text(translate(name), title, bold=True)
    canvas.number(log.size(step), title, colour=theme.ACCENT, bold=True, align=RIGHT)
    caption, rest = cut_top(rest, 20, 4)
    ui.caption(caption, translate(order))
    room = min(int(rest.height // _ENTRY), most_entries)
    listed = log.size(step) if log.size(step) <= room else room - 1
    for entry in islice(log.waiting(step), listed):
        row, rest = cut_top(rest, _ENTRY - 3, 3)
        began_at = None
        if log.kind is Frontier.TWO_QUEUES:
            began_at = look.art[look.pieces["cheese" if entry.side else "mouse"].still()]
        _paint_entry(canvas, row, maze.cell(entry.cell), entry.priority, entry.is_new, began_at, ui.palette.raised)
    if listed < log.size(step):
        ui.caption(cut_top(rest, _ENTRY)[0], _("and {count} more", count=log.size(step) - listed), CENTRE)


@remembered
def _paint_entry(
    canvas: Canvas, row: Rect, cell: Cell, priority: int | None, is_new: bool, picture: Path | None, plain: Color
) -> None:
    background, colour = (theme.ACCENT, theme.INK) if is_new else (plain, theme.TEXT)
    canvas.rectangle(row, background, 0)
    canvas.text(str(cell), inset(row, 10, 0), theme.LABEL, colour, bold=True)
    if picture:
        canvas.art(picture, cut_right(row, 36)[0])
    if priority is not None:
        canvas.number(priority, inset(row, 10, 0), theme.LABEL, colour, align=RIGHT)
