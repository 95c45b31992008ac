"""The levels that lie off the road: today's, and a random one."""

from datetime import date
from functools import partial

from arcade import Rect

from game.core.kind import Kind
from game.core.level import Level
from game.core.recipe import Recipe
from game.language import _, translate
from game.play import daily
from game.play.generated import random_playlist
from game.views import theme
from game.views.parts.forms import Use, random_form
from game.views.shell.waits import BUILDING
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_right, cut_top, inset
from game.views.widgets.spots import Spot

_DAILY_HEIGHT = 88
_PICTURE = 56


class Outings:
    def __init__(self, window: GameWindow, kind: Kind, recipe: Recipe) -> None:
        self._window, self._kind, self._recipe = window, kind, recipe
        self._day, self._streak = date.min, daily.Streak()

    def notice_midnight(self) -> bool:
        """Returns whether the date has changed."""
        is_new = daily.today() != self._day
        if is_new:
            self.refresh()
        return is_new

    def refresh(self) -> None:
        self._day = daily.today()
        self._streak = daily.streak(self._kind.name, self._window.progress, self._day)

    def _play_daily(self) -> None:
        window, day = self._window, daily.today()
        find = partial(daily.kept_playlist, self._kind.name, self._recipe, day, window.progress)

        def keep_and_play(level: Level) -> None:
            daily.keep(level, day, window.progress)
            window.scenes.push("play", find())

        if playlist := find():
            window.scenes.push("play", playlist)
        else:
            window.scenes.push("waiting", BUILDING, keep_and_play, daily.make, self._recipe, day)

    def _ask_for_random(self) -> None:
        def start(scene: str, level: Level) -> None:
            self._window.scenes.push(scene, random_playlist(level))

        uses = [Use(_("Play"), "play", partial(start, "play")), Use(_("Watch"), "ai", partial(start, "watch"))]
        self._window.scene.ask(random_form(self._window, self._recipe, uses))

    def paint(self, ui: Controls, area: Rect) -> None:
        upper, lower = cut_top(area, _DAILY_HEIGHT, 12)
        top = ui.key_cap(Spot("daily", upper, self._play_daily, focusable=True))
        title, remark = translate(self._recipe.daily_title), _remark(self._streak)
        _paint_daily(ui.canvas, top, title, remark, self._day.day, self._streak, ui.palette)
        top = ui.key_cap(Spot("random", lower, self._ask_for_random, focusable=True))
        _paint_random(ui.canvas, top, translate(self._recipe.title))


def _remark(streak: daily.Streak) -> str:
    if streak.has_today:
        return _("Done! Another tomorrow")
    if streak.days:
        return _("Keep your streak going")
    return _("Start a new streak") if streak.is_broken else _("A new one every day")


@remembered
def _paint_daily(
    canvas: Canvas, top: Rect, title: str, remark: str, day: int, streak: daily.Streak, palette: theme.Palette
) -> None:
    art = load_look("journey").art
    calendar, words = cut_left(inset(top, 10), _PICTURE, 8)
    canvas.art(art["calendar"], calendar)
    canvas.number(day, calendar.move(dy=-6), 22, theme.INK, bold=True, align=CENTRE)
    if streak.days:
        flame, words = cut_right(words, 40)
        flame, count = cut_top(flame, 40)
        canvas.art(art["flame" if streak.has_today else "flame_out"], flame)
        canvas.number(streak.days, count, theme.BODY, theme.ACCENT, bold=True, align=CENTRE)
    upper, lower = cut_top(words.resize(height=48), 27)
    canvas.text(title, upper, 19, bold=True)
    canvas.text(remark, lower, theme.SMALL, theme.GOOD if streak.has_today else palette.muted)


@remembered
def _paint_random(canvas: Canvas, top: Rect, title: str) -> None:
    dice, words = cut_left(inset(top, 10), _PICTURE, 8)
    canvas.icon("dice", dice.resize(30, 30), theme.ACCENT)
    canvas.text(title, words, 19, bold=True)
