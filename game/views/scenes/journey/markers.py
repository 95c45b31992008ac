"""What stands along the road: a stop for each level, and a sign and a trophy for each pack."""

from arcade import LBWH, XYWH, Rect
from arcade.types import Color, Point2

from game.language import translate
from game.play.campaign import Standing
from game.play.playlist import pack_name
from game.storage.library import Pack
from game.views import theme
from game.views.parts.tally import paint_tally, tally_width
from game.views.scenes.journey.pictures import star_tag
from game.views.stage.look import load_look
from game.views.widgets import skins
from game.views.widgets.canvas import CENTRE, Canvas
from game.views.widgets.layout import cut_right, cut_top, inset

STOP = 84
SIGN_HEIGHT = 68
_NUMBER = Color(58, 40, 52)


def paint_stop(canvas: Canvas, at: Point2, standing: Standing, is_next: bool, is_ringed: bool) -> None:
    art, place = load_look("journey").art, XYWH(at[0], at[1], STOP, STOP)
    if is_ringed:
        canvas.art(art["stop_ring"], inset(place, -8))
    if is_next:
        canvas.art(art["flag"], place.resize(62, 62).move(58, 34))
    canvas.art(art["stop_done" if standing.finished else "stop_next" if is_next else "stop"], place)
    if standing.finished:
        canvas.picture(star_tag(standing.stars, round(21 * canvas.scale)), place.move(dy=-40))


def paint_number(canvas: Canvas, at: Point2, number: int) -> None:
    canvas.number(number, XYWH(at[0], at[1] + 4, STOP, STOP), 27, _NUMBER, bold=True, align=CENTRE)


def paint_trophy(canvas: Canvas, at: Point2, standing: Standing, is_grand: bool) -> None:
    """The grand one ends the road, and stands for the whole campaign."""
    art, side = load_look("journey").art, 132 if is_grand else 88
    place = XYWH(at[0], at[1], side, side)
    cup = place.move(dy=0.42 * side)
    if standing.is_finished:
        canvas.art(art["glow"], inset(cup, -30), theme.faded(theme.ACCENT_LIT, 0.7))
    canvas.art(art["plinth"], place.move(dy=0.06 * side))
    won = "trophy_grand" if is_grand else "trophy"
    canvas.art(art[won if standing.is_finished else "trophy_unwon"], cup)
    if standing.is_perfect:
        canvas.art(art["rosette"], place.resize(44, 44).move(0.36 * side, 6))


def paint_sign(canvas: Canvas, room: Rect, pack: Pack, standing: Standing) -> None:
    """As near the middle of the window as its room allows. What does not fit is left out."""
    name, about, palette = pack_name(pack), translate(pack.about), load_look(pack.look).palette
    least = canvas.text_width(name, theme.HEADING, bold=True) + tally_width(canvas, standing) + 60
    full = max(least, canvas.text_width(about, theme.LABEL) + 40)
    if least > room.width:
        return
    width, height = (full, room.height) if full <= room.width else (least, 47)
    left = min(max(canvas.area.x - width / 2, room.left), room.right - width)
    sign = LBWH(left, room.top - height, width, height)
    canvas.rectangle(sign, palette.panel, theme.RADIUS + 4, skins.CARD)
    upper, lower = cut_top(inset(sign, 18, 8), 31)
    tally, title = cut_right(upper, tally_width(canvas, standing))
    canvas.text(name, title, theme.HEADING, bold=True)
    paint_tally(canvas, tally, standing)
    if full <= room.width:
        canvas.text(about, lower, theme.LABEL, palette.muted)
