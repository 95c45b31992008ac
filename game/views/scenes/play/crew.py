"""The switch between characters. It shows whom the player is steering."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arcade import Rect

from game.core.view import Crew
from game.views import theme
from game.views.stage.look import Look
from game.views.widgets import key_caps
from game.views.widgets.bars import Bars
from game.views.widgets.canvas import Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, inset
from game.views.widgets.spots import Spot

_FACE, _PADDING = 50, 4


def paint_crew(ui: Controls, bars: Bars, look: Look, crew: Crew, key: str, steer: Callable[[str], None]) -> None:
    key_width = key_caps.width(ui.canvas, key) + 2 * theme.GAP if key else 0
    card = bars.take(_FACE * len(crew.pieces) + 2 * _PADDING + key_width)
    ui.card(card)
    rest = inset(card, _PADDING)
    for piece in crew.pieces:
        place, rest = cut_left(rest, _FACE)
        ui.spots.add(Spot(piece, place, partial(steer, piece)))
        _paint_face(ui.canvas, place, look.face_of(piece), piece == crew.active)
    if key:
        key_caps.paint(ui.canvas, inset(rest, theme.GAP, 0), key, ui.palette)


@remembered
def _paint_face(canvas: Canvas, place: Rect, face: Path, is_active: bool) -> None:
    if is_active:
        canvas.rectangle(place, theme.ACCENT, 10)
    canvas.art(face, inset(place, 1 if is_active else 8))
