"""The title: the logo and a few buttons, over a scene in which the AI plays."""

from functools import partial

from game.kinds import KINDS
from game.language import _, translate
from game.loader import Found
from game.play.playlist import level_name, pack_name
from game.play.reading import slow_file_of
from game.play.resume import last_pack, where_to_play
from game.resources import __version__
from game.views import images
from game.views.actions import Action
from game.views.parts.portraits import portrait
from game.views.scenes.menu.attraction import Attraction
from game.views.scenes.menu.buttons import CARD, ButtonCard, Tile
from game.views.shell import opening
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.theme import MARGIN
from game.views.widgets.bars import joined
from game.views.widgets.layout import cut_left, cut_top, inset
from game.views.widgets.screen import Handlers, arrows

_COLUMN_SHARE, _WIDEST_COLUMN = 0.44, 510
_LOGO_SHAPE = 560 / 1040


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

        def go(read: list[Found]) -> None:
            if read:
                pack.take(read[0])
            self.window.scenes.push("play", where_to_play(self.window.progress, pack))

        file = slow_file_of(pack)
        opening.read_then(self.window, [file] if file else [], go)

    def paint(self) -> None:
        canvas = self.canvas
        column, board = cut_left(inset(canvas.area, MARGIN), min(canvas.area.width * _COLUMN_SHARE, _WIDEST_COLUMN))
        logo_height = column.width * _LOGO_SHAPE
        column = column.resize(height=logo_height + CARD[1])
        self.attraction.paint(canvas, inset(board, 2 * MARGIN, 64), inset(column, 2 * MARGIN, MARGIN))
        logo, card = cut_top(column, logo_height)
        canvas.art(images.icon("logo"), logo)
        self._paint_buttons(ButtonCard(self.ui, card.resize(*CARD)))
        self.bars(floating=True).corner()

    def _paint_buttons(self, card: ButtonCard) -> None:
        push = self.window.scenes.push

        def door(label: str, picture: str, scene: str) -> Tile:
            return Tile(label, label, images.icon(picture), partial(push, scene))

        kinds = [
            Tile(kind.name, translate(kind.words.title), portrait(kind.name), partial(push, "journey", kind))
            for kind in KINDS.values()
        ]
        card.play(self._play, self._destination or ())
        card.tiles([door(_("Levels"), "tile_levels", "journey"), *kinds])
        card.tiles(
            [
                door(_("AI demo"), "tile_show", "show"),
                door(_("Lab"), "tile_lab", "lab door"),
                door(_("Editor"), "tile_editor", "editor"),
            ]
        )
        card.buttons(
            (_("Settings"), self.handlers()[Action.SETTINGS], "settings"), (_("Quit"), self.window.quit, "power")
        )
        card.footer(joined([_("{key} for help", key=self.window.keymap.label(Action.HELP)), __version__]))
