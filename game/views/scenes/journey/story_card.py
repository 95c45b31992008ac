"""The button beside the road that tells a pack's story again."""

from collections.abc import Callable

from arcade import Rect

from game.language import _
from game.play.story import Tale
from game.views import theme
from game.views.stage.look import load_look
from game.views.widgets.canvas import CENTRE
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, grid, inset
from game.views.widgets.spots import Spot

_FACE = 76


def paint_story_card(ui: Controls, area: Rect, tale: Tale, tell: Callable[[], object]) -> None:
    top = ui.key_cap(Spot("story", area, tell, focusable=True))
    label, faces = cut_bottom(inset(top, 14), 32)
    count = len(tale.speakers)
    for speaker, place in zip(tale.speakers, grid(faces.resize(width=_FACE * count), count), strict=True):
        ui.canvas.art(load_look().face_of(speaker), place)
    ui.canvas.text(_("The story"), label, 19, theme.TEXT, bold=True, align=CENTRE)
