"""The AI demo: one act after another, with a sentence on what the AI is doing."""

from dataclasses import replace
from random import Random

from arcade import Rect

from game.language import _, translate
from game.play.playlist import Playlist
from game.play.resume import alone
from game.play.show import programme
from game.views import theme
from game.views.actions import Action
from game.views.parts.performance import Curtain
from game.views.parts.portraits import portrait
from game.views.scenes.show.acting import Acting
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.theme import GAP, MARGIN
from game.views.widgets.bars import Bars
from game.views.widgets.layout import cut_bottom, cut_left, inset
from game.views.widgets.screen import Handlers
from game.worker import Worker

_SPEEDS = {0.5: "× ½", 1: "× 1", 2: "× 2", 4: "× 4"}
_CARD, _FACE, _WORDS = 60, 56, 20


class ShowScene(Scene):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._programme = programme(Random())
        self._worker = Worker()
        self.speed: float = 1
        self.is_paused = False
        self._begin_act()
        self._curtain = Curtain(self._begin_act, is_down=False)

    def _begin_act(self) -> None:
        self.acting = Acting(self.window, next(self._programme), self._worker)
        self.stage = self.acting.performance.stage
        self.ui.palette = self.stage.look.palette

    def handlers(self) -> Handlers:
        push = self.window.scenes.push
        return super().handlers() | {
            Action.PAUSE: self._toggle_pause,
            Action.NEXT: self._skip,
            Action.FASTER: lambda: self._shift(1),
            Action.SLOWER: lambda: self._shift(-1),
            Action.AI: lambda: push("play", self._playlist()),
            Action.PANEL: lambda: push("watch", self._playlist(), [self.acting.act.solver]),
        }

    def _toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def _skip(self) -> None:
        self.is_paused, self._curtain.is_falling = False, True

    def _shift(self, by: int) -> None:
        speeds = list(_SPEEDS)
        self.speed = speeds[min(max(speeds.index(self.speed) + by, 0), len(speeds) - 1)]

    def _playlist(self) -> Playlist:
        act = self.acting.act
        return alone(replace(act.level, number=1, title=translate(act.kind.words.title)), _("AI demo"), act.look)

    def update(self, seconds: float) -> bool:
        is_held = self.is_paused or self.dialog is not None
        if self.acting.is_over and not is_held:
            self._curtain.is_falling = True
        has_faded = self._curtain.update(seconds, is_gentle=not self.window.settings.reduced_motion)
        return self.acting.update(seconds, self.speed, is_held) or has_faded

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.close()

    def close(self) -> None:
        self.acting.interrupt()
        self._worker.close()

    def paint(self) -> None:
        bars = self.bars(floating=True)
        strip, board = cut_bottom(inset(bars.between, MARGIN, 0).move(dy=GAP / 2), _CARD, GAP)
        self.toast_area = board
        self.acting.performance.paint(self.canvas, board)
        self._curtain.paint(self.canvas)
        bars.heading(_("AI demo"))
        self._paint_sentence(strip)
        self._paint_tools(bars)

    def _paint_sentence(self, strip: Rect) -> None:
        canvas, words = self.canvas, translate(self.acting.sentence)
        card = strip.resize(width=min(canvas.text_width(words, _WORDS) + _FACE + 3 * MARGIN, strip.width))
        self.ui.card(card)
        face, rest = cut_left(inset(card, MARGIN - 4, 0), _FACE, 12)
        canvas.art(portrait(self.acting.act.kind.name), face)
        canvas.text(words, rest, _WORDS, theme.TEXT)

    def _paint_tools(self, bars: Bars) -> None:
        label = self.window.keymap.label
        bars.icon(Action.PAUSE, "play" if self.is_paused else "pause")
        keys = f"{label(Action.SLOWER)}, {label(Action.FASTER)}"
        self.ui.stepper(bars.take(190), "speed", _SPEEDS[self.speed], self._shift, keys)
        bars.tool(Action.NEXT, "last", _("Next"))
        bars.tool(Action.AI, "play", _("Play it"), right=True)
        bars.tool(Action.PANEL, "search", _("Look closer"), right=True)
