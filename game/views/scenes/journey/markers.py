"""What stands along the road: a stop for each level, and a sign and a trophy for each pack."""

from arcade import XYWH, Rect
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


def paint_stop(canvas: Canvas, at: Point2, number: int, standing: Standing, is_next: bool, ring: Color | None) -> None:
    art, place = load_look("journey").art, XYWH(at[0], at[1], STOP, STOP)
    if ring:
        canvas.art(art["stop_ring"], inset(place, -8), ring)
    if is_next:
        canvas.art(art["flag"], place.resize(62, 62).move(46, 36))
    canvas.art(art["stop_done" if standing.finished else "stop_next" if is_next else "stop"], place)
    canvas.number(number, place.move(dy=5), 26, _NUMBER, bold=True, align=CENTRE)
    if standing.finished:
        canvas.picture(star_tag(standing.stars, round(21 * canvas.scale)), place.move(dy=-40))


def paint_trophy(canvas: Canvas, at: Point2, standing: Standing) -> None:
    art, place = load_look("journey").art, XYWH(at[0], at[1], 88, 88)
    if standing.is_finished:
        canvas.art(art["glow"], inset(place, -30).move(dy=44), theme.faded(theme.ACCENT_LIT, 0.7))
    canvas.art(art["plinth"], place.move(dy=2))
    canvas.art(art["trophy" if standing.is_finished else "trophy_unwon"], place.move(dy=40))
    if standing.is_perfect:
        canvas.art(art["rosette"], place.resize(44, 44).move(32, 10))


def sign_width(canvas: Canvas, pack: Pack, standing: Standing) -> float:
    title = canvas.text_width(pack_name(pack), theme.HEADING, bold=True) + 24 + tally_width(canvas, standing)
    return max(title, canvas.text_width(translate(pack.about), theme.LABEL)) + 40


def paint_sign(canvas: Canvas, sign: Rect, pack: Pack, standing: Standing) -> None:
    palette = load_look(pack.look).palette
    canvas.rectangle(sign, palette.panel, theme.RADIUS + 4, skins.CARD)
    upper, lower = cut_top(inset(sign, 18, 8), 31)
    tally, title = cut_right(upper, tally_width(canvas, standing))
    canvas.text(pack_name(pack), title, theme.HEADING, bold=True)
    paint_tally(canvas, tally, standing)
    canvas.text(translate(pack.about), lower, theme.LABEL, palette.muted)
