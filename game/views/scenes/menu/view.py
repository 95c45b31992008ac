"""The title: the logo and a few buttons, over a scene in which the AI plays."""

from functools import partial

from arcade import Rect
from arcade.types import Color

from game.core.errors import Message
from game.core.level import Collection
from game.kinds import KINDS
from game.language import _, translate
from game.play.playlist import level_name, pack_name
from game.play.reading import slow_file_of
from game.play.resume import last_pack, where_to_play
from game.resources import __version__
from game.views import images, theme
from game.views.actions import Action
from game.views.parts.portraits import portrait
from game.views.scenes.menu.attraction import Attraction
from game.views.shell import opening
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.theme import GAP, INK, MARGIN
from game.views.widgets.bars import joined
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.views.widgets.screen import Handlers, arrows
from game.views.widgets.spots import Callback, Spot

_COLUMN_SHARE, _WIDEST_COLUMN = 0.44, 540
_LOGO_SHAPE = 560 / 1040
_CARD = 384, 372
_PLAY, _LEVELS, _BUTTON, _KIND, _SPACE = 92, 68, 48, 84, 12


class MenuScene(Scene):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self.attraction = Attraction(window)
        self.ui.spots.focus = "play"
        self._has_been_drawn = False
        self._destination: tuple[str, ...] | None = None
        self._language = window.settings.language

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.attraction.strike()
        self._destination = None

    def handlers(self) -> Handlers:
        spots = self.ui.spots
        return super().handlers() | arrows(spots.move_focus) | {Action.ACCEPT: spots.press_focused}

    def back(self) -> None:
        """One Esc too many on the way out of a level should not end the game."""
        if self.ui.spots.focus == _("Quit"):
            self.window.quit()
        self.ui.spots.focus = _("Quit")

    def on_draw(self) -> None:
        super().on_draw()
        self._has_been_drawn = True

    def update(self, seconds: float) -> bool:
        """All that is read from disk waits until the first picture is up."""
        if not self._has_been_drawn:
            return False
        is_new = self._destination is None or self._language != self.window.settings.language
        if is_new:
            self._destination, self._language = self._name_destination(), self.window.settings.language
        has_moved = self.attraction.update(seconds)
        if self.attraction.performance:
            self.ui.palette = self.attraction.performance.stage.look.palette
        return has_moved or is_new

    def _name_destination(self) -> tuple[str, ...]:
        pack = last_pack(self.window.progress)
        if slow_file_of(pack):
            return (pack.name,)
        playlist = where_to_play(self.window.progress, pack)
        return pack_name(playlist.pack), level_name(playlist.pack, playlist.level)

    def _play(self) -> None:
        pack = last_pack(self.window.progress)

        def go(read: list[Collection | Message]) -> None:
            if read:
                pack.take(read[0])
            self.window.scenes.push("play", where_to_play(self.window.progress, pack))

        file = slow_file_of(pack)
        opening.read_then(self.window, [file] if file else [], go)

    def paint(self) -> None:
        canvas = self.canvas
        column, board = cut_left(inset(canvas.area, MARGIN), min(canvas.area.width * _COLUMN_SHARE, _WIDEST_COLUMN))
        self.attraction.paint(canvas, inset(board, MARGIN, 48))
        logo_height = column.width * _LOGO_SHAPE
        logo, card = cut_top(column.resize(height=logo_height + GAP + _CARD[1]), logo_height, GAP)
        canvas.art(images.icon("logo"), logo)
        self._paint_buttons(card.resize(*_CARD))

    def _paint_buttons(self, card: Rect) -> None:
        ui, push = self.ui, self.window.scenes.push
        ui.card(card)
        place, rest = cut_top(inset(card, MARGIN), _PLAY, _SPACE)
        ui.surface(Spot("play", place, self._play, focusable=True), theme.ACCENT, theme.ACCENT_LIT)
        _paint_play(self.canvas, place, _("Play"), self._destination or ())
        place, rest = cut_top(rest, _LEVELS, _SPACE)
        self._paint_levels(place)
        buttons: list[tuple[str, Callback, str]] = [
            (_("AI demo"), partial(push, "show"), "ai"),
            (_("Lab"), partial(push, "lab door"), "search"),
            (_("Editor"), partial(push, "editor"), "edit"),
            (_("Settings"), self.handlers()[Action.SETTINGS], "settings"),
        ]
        block, rest = cut_top(rest, 2 * _BUTTON + _SPACE, _SPACE)
        for button, place in zip(buttons, grid(block, 2, 2, _SPACE), strict=True):
            ui.button(place, *button)
        place, corner = grid(rest, 2, gap=_SPACE)
        ui.button(place, _("Quit"), self.window.quit, "power")
        help_key = _("{key} for help", key=self.window.keymap.label(Action.HELP))
        ui.caption(corner, joined([help_key, __version__]), CENTRE)

    def _paint_levels(self, row: Rect) -> None:
        ui, push = self.ui, self.window.scenes.push
        faces, place = cut_right(row, len(KINDS) * (_KIND + GAP) - GAP, GAP)
        ui.button(place, _("Levels"), partial(push, "picker"), "levels" if place.width > 2 * _KIND - GAP else "")
        for kind, place in zip(KINDS.values(), grid(faces, len(KINDS), gap=GAP), strict=True):
            ui.surface(Spot(kind.name, place, partial(push, "picker", kind), focusable=True), ui.palette.raised)
            _paint_kind(self.canvas, place, kind.name, translate(kind.words.title), theme.TEXT)


@remembered
def _paint_play(canvas: Canvas, place: Rect, label: str, destination: tuple[str, ...]) -> None:
    lower, upper = cut_bottom(inset(place, 10, 10), 26)
    icon, word = cut_left(upper.resize(width=canvas.text_width(label, 40, bold=True) + 42), 32, 10)
    canvas.icon("play", icon, INK)
    canvas.text(label, word, 40, INK, bold=True)
    words = joined(destination)
    if canvas.text_width(words, theme.LABEL) > lower.width:
        words = destination[-1]
    canvas.text(words, lower, theme.LABEL, INK, align=CENTRE)


@remembered
def _paint_kind(canvas: Canvas, place: Rect, kind_name: str, title: str, colour: Color) -> None:
    name, face = cut_bottom(inset(place, 2, 3), 22, -3)
    canvas.art(portrait(kind_name), face)
    canvas.text(title, name, theme.SMALL, colour, bold=True, align=CENTRE)
