"""A search's stack, queue or heap as a list."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from arcade import Rect
from arcade.types import Color

from game.core.errors import Message
from game.lab.narration import Narrator
from game.lab.reasons import container_name
from game.lab.timeline import Timeline
from game.language import _, translate
from game.search.trace import Frontier
from game.views import theme
from game.views.stage.look import Look
from game.views.widgets.canvas import CENTRE, RIGHT, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_right, cut_top, inset

_ENTRY = 25
_ENTRIES_IN_A_RUSH = 4


class Row(NamedTuple):
    name: str
    note: str
    """At its right end."""
    is_new: bool
    picture: Path | None = None


class Container(NamedTuple):
    name: Message
    order: Message | None
    size: int
    rows: Iterator[Row]
    """The next to be taken first."""


def container_of_cells(timeline: Timeline, narrator: Narrator, look: Look, step: int) -> Container:
    log = timeline.log

    def rows() -> Iterator[Row]:
        for entry in log.waiting(step):
            began_at = None
            if log.kind is Frontier.TWO_QUEUES:
                began_at = look.art[look.pieces["cheese" if entry.side else "mouse"].still()]
            yield Row(str(narrator.name(entry.cell)), narrator.rank(entry), entry.is_new, began_at)

    return Container(*container_name(log.kind, timeline.result.solver), log.size(step), rows())


def paint_container(ui: Controls, area: Rect, container: Container, is_rushing: bool) -> None:
    canvas, size = ui.canvas, container.size
    title, rest = cut_top(area, 26)
    canvas.text(translate(container.name), cut_right(title, 10 * len(str(size)))[1], bold=True)
    canvas.number(size, title, colour=theme.ACCENT, bold=True, align=RIGHT)
    if container.order:
        caption, rest = cut_top(rest, 18, 4)
        ui.caption(caption, translate(container.order))
    room = max(int((rest.height + 3) // _ENTRY), 1)
    room = min(room, _ENTRIES_IN_A_RUSH) if is_rushing else room
    listed = size if size <= room else room - 1
    with canvas.unhurried():
        for row in islice(container.rows, listed):
            place, rest = cut_top(rest, _ENTRY - 3, 3)
            _paint_row(canvas, place, row, ui.palette.raised)
        if listed < size:
            ui.caption(cut_top(rest, _ENTRY - 3)[0], _("and {count} more", count=size - listed), CENTRE)


@remembered
def _paint_row(canvas: Canvas, place: Rect, row: Row, plain: Color) -> None:
    background, colour = (theme.ACCENT, theme.INK) if row.is_new else (plain, theme.TEXT)
    canvas.rectangle(place, background, 0)
    canvas.text(row.name, inset(place, 8, 0), theme.LABEL, colour, bold=True)
    if row.picture:
        canvas.art(row.picture, cut_right(place, 36)[0])
    canvas.text(row.note, inset(place, 8, 0), theme.SMALL, colour, align=RIGHT)
