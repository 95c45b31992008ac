"""Row and column numbers along a board's edges, so that a cell in a list can be found on it."""

import math

from arcade import LRBT, XYWH, Rect

from game.core.grid import Grid
from game.views import theme
from game.views.stage.stage import Stage
from game.views.theme import GAP
from game.views.widgets.canvas import CENTRE, Canvas, remembered

_SMALLEST_NUMBERED_TILE, _RULER = 22, 20


def inside_rulers(canvas: Canvas, area: Rect, grid: Grid) -> Rect:
    """What they leave for the board."""
    return LRBT(area.left + _room_for(canvas, grid.rows) + GAP, area.right - GAP, area.bottom, area.top - _RULER - GAP)


def _room_for(canvas: Canvas, count: int) -> float:
    return canvas.text_width(str(count + 1), theme.SMALL) + GAP


def paint_rulers(canvas: Canvas, view: Rect, stage: Stage, grid: Grid, counts_frame: bool = False) -> None:
    if stage.tile < max(_SMALLEST_NUMBERED_TILE, _room_for(canvas, grid.columns) - GAP / 2):
        return
    first_cell = stage.rect_of(stage.centre_of(0 if counts_frame else grid.index(0, 0)))
    rows, columns = (count + 2 * counts_frame for count in (grid.rows, grid.columns))
    shown = stage.board_rect.intersection(view) or view
    _number_the_edges(canvas, shown, _room_for(canvas, grid.rows), first_cell, (rows, columns), stage.look.palette)


@remembered
def _number_the_edges(
    canvas: Canvas, shown: Rect, gutter: float, first_cell: Rect, size: tuple[int, int], palette: theme.Palette
) -> None:
    """Outside the part of the board that is shown."""
    above, beside, tile = shown.top + _RULER / 2 + 3, shown.left - gutter / 2 - 3, first_cell.width
    canvas.rectangle(XYWH(shown.x, above, shown.width, _RULER), palette.bar, 7)
    canvas.rectangle(XYWH(beside, shown.y, gutter, shown.height), palette.bar, 7)
    columns = _between((shown.left + GAP - first_cell.x) / tile, (shown.right - GAP - first_cell.x) / tile, size[1])
    rows = _between((first_cell.y - shown.top + GAP) / tile, (first_cell.y - shown.bottom - GAP) / tile, size[0])
    numbers = [(column, first_cell.x + column * tile, above) for column in columns]
    numbers += [(row, beside, first_cell.y - row * tile) for row in rows]
    for number, x, y in numbers:
        canvas.number(number, XYWH(x, y, 40, 16), theme.SMALL, palette.muted, align=CENTRE)


def _between(low: float, high: float, count: int) -> range:
    return range(max(math.ceil(low), 0), min(math.ceil(high), count))
