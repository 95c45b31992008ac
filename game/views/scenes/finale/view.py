"""A trophy for the pack or the campaign that was just finished, and the way onward."""

from arcade import Rect

from game.kinds import KINDS
from game.language import _
from game.play import campaign
from game.play.finale import finale_of
from game.play.playlist import Playlist, pack_name
from game.play.resume import in_campaign
from game.views import theme
from game.views.actions import Action
from game.views.parts.preview import paint_preview
from game.views.scenes.finale.ceremony import Ceremony
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.backdrop import Backdrop
from game.views.stage.look import load_look
from game.views.theme import GAP, HEADING, MARGIN
from game.views.widgets.canvas import CENTRE, RIGHT
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.views.widgets.screen import Handlers, arrows

_PAGE, _TROPHY, _WIDEST_SHELF = (680, 690), 244, 330


class FinaleScene(Scene):
    def __init__(self, window: GameWindow, playlist: Playlist) -> None:
        look = load_look(playlist.pack.look)
        super().__init__(window, look.palette)
        self.finale = finale_of(playlist, window.progress)
        self.ceremony = Ceremony(self.finale, window.settings.reduced_motion, window.sounds.play)
        self._backdrop = Backdrop(look, playlist.pack.name)
        self.ui.spots.focus = _("Continue") if self.finale.onward else _("Levels")
        campaign.note_finale(playlist.pack, window.progress)
        window.sounds.play("fanfare")

    def handlers(self) -> Handlers:
        spots = self.ui.spots
        return super().handlers() | arrows(spots.move_focus) | {Action.ACCEPT: spots.press_focused}

    def _go_on(self) -> None:
        assert self.finale.onward
        self.window.scenes.replace("play", in_campaign(*self.finale.onward, self.finale.kind))

    def _show_journey(self) -> None:
        scenes = self.window.scenes
        scenes.unwind()
        scenes.push("journey", KINDS[self.finale.kind])

    def update(self, seconds: float) -> bool:
        is_lively = self.window.is_lively
        return any([self.ceremony.update(seconds, is_lively), self._backdrop.live(seconds, is_lively)])

    def paint(self) -> None:
        canvas, page = self.canvas, self.canvas.area.resize(*_PAGE)
        title, rest = cut_top(page, 92, 10)
        stage, rest = cut_top(rest, _TROPHY, 74)
        trophy = stage.resize(width=_TROPHY)
        self._backdrop.frame(canvas.pixels(canvas.area), canvas.scale, [canvas.pixels(stage.resize(560, 420))])
        canvas.stage(self._backdrop.draw)
        canvas.rectangle(canvas.area, theme.faded(self.ui.palette.bar, 0.3), 0)
        self.ceremony.paint_rays(canvas, trophy)
        self.ceremony.paint(canvas, trophy)
        self._paint_title(title)
        totals, onward = cut_top(rest, 84, MARGIN)
        self._paint_totals(totals)
        self._paint_onward(cut_top(onward, 164)[0])
        self.bars(floating=True).heading("")
        canvas.embed(self.ceremony.draw_confetti)

    def _paint_title(self, place: Rect) -> None:
        canvas, title = self.canvas, self.finale.title
        self.ui.card(place.resize(width=canvas.text_width(title, 42, bold=True) + 80), self.ui.palette.bar)
        upper, lower = cut_top(inset(place, GAP), 26)
        canvas.text(self.finale.subject, upper, 19, bold=True, align=CENTRE)
        canvas.text(title, lower, 42, theme.ACCENT, bold=True, align=CENTRE)

    def _paint_totals(self, card: Rect) -> None:
        """The stars, and a shelf with room for every trophy of the campaign."""
        canvas, finale, art = self.canvas, self.finale, load_look("journey").art
        self.ui.card(card)
        shelf, rest = cut_right(inset(card, 20, 12), min(62 * len(finale.packs), _WIDEST_SHELF))
        for (pack, standing), place in zip(finale.packs.items(), grid(shelf, len(finale.packs)), strict=True):
            canvas.rectangle(inset(place, 2, 0), load_look(pack.look).palette.lit, 10)
            canvas.art(art["trophy" if standing.is_finished else "trophy_unwon"], inset(place, 7))
        star, rest = cut_left(rest, 56, GAP)
        canvas.icon("star_full", star, theme.WHITE)
        count, rest = cut_left(rest, 26 * len(str(finale.standing.stars)), GAP)
        canvas.number(self.ceremony.stars_counted, count, 40, theme.ACCENT, bold=True, align=RIGHT)
        canvas.text(_("of {count} stars", count=finale.standing.most_stars), rest.move(dy=-5), HEADING - 4, bold=True)

    def _paint_onward(self, card: Rect) -> None:
        ui, finale = self.ui, self.finale
        ui.card(card)
        if finale.onward:
            rest = paint_preview(
                self.canvas, card, finale.onward, [finale.lead_in, pack_name(finale.onward.pack)], ui.palette
            )
            first, second = grid(cut_bottom(rest, 52)[0], 2, gap=12)
            ui.button(first, _("Continue"), self._go_on, "play", primary=True)
        else:
            second, words = cut_bottom(inset(card, 20), 52, GAP)
            second = second.resize(width=220)
            text = _("Every star is yours. Thank you for playing! The daily levels never run out.")
            self.canvas.paragraph(text, words, HEADING - 2, centred=True)
        ui.button(second, _("Levels"), self._show_journey, "levels", primary=not finale.onward)
