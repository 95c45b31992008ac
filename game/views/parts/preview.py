"""The picture and the name of one level of a campaign, for a card."""

from functools import lru_cache

import arcade
from arcade import Rect

from game.play.campaign import Stop
from game.play.playlist import level_name
from game.views import images, theme
from game.views.stage.look import load_look
from game.views.stage.postcards import postcard
from game.views.widgets.bars import joined
from game.views.widgets.canvas import Canvas
from game.views.widgets.layout import cut_left, cut_top, inset

_SHAPE = 1.5


@lru_cache(4)
def _picture(stop: Stop, width: int, height: int) -> arcade.Texture:
    return images.as_texture(postcard(stop.level, load_look(stop.pack.look), width, height))


def paint_preview(canvas: Canvas, card: Rect, stop: Stop, facts: list[str], palette: theme.Palette) -> Rect:
    """Returns the room that is left under the name."""
    inside = inset(card, 12)
    picture, words = cut_left(inside, inside.height * _SHAPE, 18)
    canvas.picture(_picture(stop, round(picture.width * canvas.scale), round(picture.height * canvas.scale)), picture)
    upper, rest = cut_top(inset(words, 2), 24)
    name, rest = cut_top(rest, 38)
    canvas.text(joined(facts), upper, theme.LABEL, palette.muted)
    canvas.text(level_name(stop.pack, stop.level), name, 28, bold=True)
    return rest
