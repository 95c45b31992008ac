"""A card with a sign across its top edge, and perhaps a picture above the sign."""

from pathlib import Path

from arcade import XYWH, Rect

from game.views import theme
from game.views.widgets import skins
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.layout import cut_bottom, inset

_SIGN, _NARROWEST, _CORNERS = 56, 220, 140
_TITLE, _RADIUS = 27, 26
_MEDAL, _MEDAL_BEHIND_THE_SIGN = 148, 22


def height_above(picture: Path | None) -> float:
    """How far the sign, or the picture, stands above the card."""
    return _SIGN / 2 + (_MEDAL - _MEDAL_BEHIND_THE_SIGN if picture else 0)


def card_width_for(canvas: Canvas, title: str) -> float:
    """The least that leaves the corners free."""
    return max(canvas.text_width(title, _TITLE, bold=True) + 64, _NARROWEST) + _CORNERS


@remembered
def paint(canvas: Canvas, card: Rect, title: str, picture: Path | None, palette: theme.Palette) -> None:
    canvas.rectangle(card, palette.lit, _RADIUS, skins.CARD)
    canvas.rectangle(inset(card, 6), palette.panel, _RADIUS - 6)
    if picture:
        medal = XYWH(card.x, card.top + height_above(picture) - _MEDAL / 2, _MEDAL, _MEDAL)
        canvas.rectangle(medal, theme.TEXT, _MEDAL / 2)
        canvas.rectangle(inset(medal, 6), palette.lit, _MEDAL / 2)
        canvas.art(picture, inset(medal, 18).move(dy=3))
    board = XYWH(card.x, card.top - 2, min(card_width_for(canvas, title), card.width) - _CORNERS, _SIGN)
    canvas.rectangle(board, theme.TEXT, 18, skins.BRIGHT_BUTTON)
    canvas.text(title, inset(cut_bottom(board, theme.LIP)[1], 12, 0), _TITLE, palette.panel, bold=True, align=CENTRE)
