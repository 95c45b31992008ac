"""Names on a board, such as L4 on a cell and C1 on a crate."""

from collections.abc import Container, Mapping
from contextlib import nullcontext

from arcade import Rect
from arcade.types import Color

from game.core.grid import Cell
from game.core.terrain import FLOOR
from game.views import theme
from game.views.stage.places import Place
from game.views.stage.stage import Stage
from game.views.widgets.canvas import CENTRE, Canvas, remembered

_UNSEEN = Color(0, 0, 0, 0)


def paint_names(
    canvas: Canvas,
    stage: Stage,
    area: Rect,
    cell_names: Mapping[int, str],
    piece_names: Mapping[Place, str],
    covered: Container[int],
) -> None:
    """The names of the cells that are `covered` are left out."""
    in_view, terrain = stage.in_view(), stage.ground.terrain
    first, colour = stage.rect_of(stage.centre_of(0)), stage.look.palette.panel
    # A clip costs a layer, and a board that is wholly in view needs none.
    with canvas.clipped(area) if stage.camera.is_zoomed else nullcontext():
        for cell in in_view.cells(terrain.width):
            if name := cell_names.get(cell):
                ink, is_bare = _UNSEEN if cell in covered else colour, terrain.cells[cell] == FLOOR
                _name_cell(canvas, first, divmod(cell, terrain.width), name, ink, is_bare)
        for place, name in piece_names.items():
            if in_view.rect.point_in_rect(place):
                _name_piece(canvas, stage.rect_of(place), name)


@remembered
def _name_cell(canvas: Canvas, first_cell: Rect, cell: Cell, name: str, colour: Color, is_bare: bool) -> None:
    """On a tile with a picture, such as a goal, it has a pale tag."""
    (row, column), tile = cell, first_cell.width
    place, size = first_cell.move(column * tile, -row * tile), min(max(tile / 5, 11), 16)
    if not is_bare:
        canvas.rectangle(_tag_for(name, size, place), theme.faded(theme.TEXT, colour.a / 255), 6)
    canvas.text(name, place.resize(width=1.2 * tile), size, colour, bold=True, align=CENTRE)


@remembered
def _name_piece(canvas: Canvas, cell: Rect, name: str) -> None:
    size = min(cell.width / 4, 20)
    tag = _tag_for(name, size, cell)
    canvas.rectangle(tag, theme.faded(theme.INK, 0.85), 6)
    canvas.text(name, tag, size, bold=True, align=CENTRE)


def _tag_for(name: str, size: float, cell: Rect) -> Rect:
    return cell.resize(size * (0.6 * len(name) + 0.8), size * 1.4)
