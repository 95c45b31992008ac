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
from game.views.scenes.show.acting import Acting
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.theme import GAP, MARGIN
from game.views.widgets.bars import Bars
from game.views.widgets.layout import cut_left, cut_top, inset
from game.views.widgets.screen import Handlers
from game.worker import Worker

_SPEEDS = {0.5: "× ½", 1: "× 1", 2: "× 2", 4: "× 4"}
_FACE, _PADDING, _WORDS = 52, 10, 21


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
        self.command_names = {
            Action.NEXT: (_("Next"), "last"),
            Action.AI: (_("Play it"), "play"),
            Action.PANEL: (_("Look closer"), "search"),
        }
        bars = self.bars(floating=True)
        self.acting.performance.paint(self.canvas, inset(bars.between, MARGIN, GAP))
        self._curtain.paint(self.canvas)
        bars.heading("")
        self._paint_sentence(inset(bars.top, bars.top.height, 6).move(dy=-4))
        self._paint_tools(bars)

    def _paint_sentence(self, strip: Rect) -> None:
        canvas, words, around = self.canvas, translate(self.acting.sentence), _FACE + 3 * _PADDING + GAP
        size = _WORDS if canvas.text_width(words, _WORDS) + around <= strip.width else theme.BODY
        card = strip.resize(width=min(canvas.text_width(words, size) + around, strip.width))
        self.ui.card(card)
        face, rest = cut_left(inset(card, _PADDING, 4), _FACE, _PADDING)
        canvas.art(self.stage.look.face_of(self.acting.performance.performer), face)
        title, sentence = cut_top(rest.resize(height=46), 18)
        canvas.text(_("AI demo"), title, theme.SMALL, theme.ACCENT, bold=True)
        canvas.text(words, sentence, size)

    def _paint_tools(self, bars: Bars) -> None:
        label = self.window.keymap.label
        bars.icon(Action.PAUSE, "play" if self.is_paused else "pause")
        keys = f"{label(Action.SLOWER)}, {label(Action.FASTER)}"
        self.ui.stepper(bars.take(190), "speed", _SPEEDS[self.speed], self._shift, keys)
        for action, (name, icon) in self.command_names.items():
            bars.tool(action, icon, name, right=action is not Action.NEXT)
