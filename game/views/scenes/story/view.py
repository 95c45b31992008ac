"""The characters stand in a pack's place, and say a few lines."""

from arcade import Rect

from game.language import _, translate
from game.play.playlist import pack_name
from game.play.story import Tale
from game.storage.library import Line
from game.views import theme
from game.views.actions import Action
from game.views.parts.hero import Hero
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage import acting
from game.views.stage.backdrop import Backdrop
from game.views.stage.costumes import Frame
from game.views.stage.look import load_look
from game.views.theme import GAP, MARGIN
from game.views.widgets.canvas import CENTRE
from game.views.widgets.layout import cut_left, cut_right, cut_top, inset
from game.views.widgets.screen import Handlers
from game.views.widgets.spots import Callback

_WIDTH, _TITLE, _STAGE, _LINE, _BUTTON = 760, 66, 196, 74, 56
_FIGURE, _FACE, _WORDS = 176, 60, 20
_SECONDS_A_LINE = 1.1


class StoryScene(Scene):
    def __init__(self, window: GameWindow, tale: Tale, then: Callback) -> None:
        self._look = load_look(tale.pack.look)
        super().__init__(window, self._look.palette)
        self.tale, self._then = tale, then
        self._backdrop = Backdrop(self._look, tale.pack.name)
        self._figures = [Hero(piece, _FIGURE) for piece in tale.speakers]
        self._clock = 0.0
        self.ui.spots.focus = _("Continue")

    def handlers(self) -> Handlers:
        return super().handlers() | {Action.ACCEPT: self._then}

    @property
    def _lines_said(self) -> int:
        if not self.window.is_lively:
            return len(self.tale.lines)
        return min(int(self._clock / _SECONDS_A_LINE) + 1, len(self.tale.lines))

    def update(self, seconds: float) -> bool:
        self._clock += seconds
        return self._backdrop.live(seconds, self.window.is_lively) or self.window.is_lively

    def paint(self) -> None:
        canvas, lines = self.canvas, self.tale.lines
        page = canvas.area.resize(_WIDTH, _TITLE + _STAGE + len(lines) * (_LINE + GAP) + GAP + _BUTTON)
        self._backdrop.frame(canvas.pixels(canvas.area), canvas.scale, [canvas.pixels(page)])
        canvas.stage(self._backdrop.draw)
        title, rest = cut_top(page, _TITLE)
        stage, rest = cut_top(rest, _STAGE)
        self._paint_title(title)
        self._paint_figures(stage)
        for number, line in enumerate(lines):
            row, rest = cut_top(rest, _LINE, GAP)
            if number < self._lines_said:
                self._paint_line(row, line)
        self.ui.button(rest.resize(240, _BUTTON), _("Continue"), self._then, "play", primary=True)
        self.bars(floating=True).heading("")

    def _paint_title(self, place: Rect) -> None:
        name = pack_name(self.tale.pack)
        self.ui.card(place.resize(width=self.canvas.text_width(name, 36, bold=True) + 80), self.ui.palette.bar)
        self.canvas.text(name, place, 36, theme.ACCENT, bold=True, align=CENTRE)

    def _paint_figures(self, stage: Rect) -> None:
        middle = (len(self._figures) - 1) / 2
        for number, figure in enumerate(self._figures):
            # Each has a pace of its own, or they would all blink together.
            frame = acting.resting("d", self._clock / (1 + number / 7)) if self.window.is_lively else Frame("d")
            feet = stage.x + (number - middle) * _FIGURE, stage.bottom + 2 * MARGIN
            figure.paint(self.canvas, feet, (frame, acting.UPRIGHT))

    def _paint_line(self, row: Rect, line: Line) -> None:
        """The first speaker's lines are set to the left, and the answers to the right."""
        is_first = line.who == self.tale.speakers[0]
        card = (cut_left if is_first else cut_right)(row, row.width - 70)[0]
        self.ui.card(card)
        face, words = (cut_left if is_first else cut_right)(inset(card, 12, 4), _FACE, 12)
        self.canvas.art(self._look.face_of(line.who), face)
        says = translate(line.says)
        height = min(self.canvas.paragraph_height(says, words.width, _WORDS), words.height)
        self.canvas.paragraph(says, words.resize(height=height), _WORDS)
