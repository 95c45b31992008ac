"""The trophy drops onto its plinth, the character dances, confetti flies, and the stars are counted."""

import math
import random
from collections.abc import Callable

from arcade import XYWH, Rect
from arcade.particles import Emitter

from game.kinds import KINDS
from game.play.finale import Finale
from game.views import images, theme
from game.views.parts.hero import Hero
from game.views.parts.portraits import hero_of
from game.views.stage import acting
from game.views.stage.confetti import confetti
from game.views.stage.look import load_look
from game.views.widgets.canvas import Canvas

_LANDS, _BOUNCE = 0.45, 0.4
_COUNT_BEGINS, _COUNT_SECONDS = 0.9, 1.3
_DANCES = 2
_ENDS = _LANDS + _DANCES * acting.DANCE_SECONDS
_BURSTS, _GRAND_BURSTS = 3, 6
_PIECES = 45
"""In a burst. Fewer than for a level, since three bursts are in the air at once."""
_GLINTS = ((-0.62, 0.42), (0.66, 0.3), (-0.5, -0.08), (0.46, 0.56))


class Ceremony:
    def __init__(self, finale: Finale, is_calm: bool, play: Callable[[str], None]) -> None:
        """With `is_calm`, it is over at once. `play` is given the names of sounds."""
        self._finale, self._play = finale, play
        kind = KINDS[finale.pack.kinds[0]]
        self._heroes = [Hero(piece, 150) for piece in (hero_of(kind.name), kind.companion) if piece]
        self._clock, self._shimmer = _ENDS if is_calm else 0.0, 0.0
        count = 0 if is_calm else _GRAND_BURSTS if finale.is_grand else _BURSTS
        self._bursts_due = [_LANDS + 0.5 * number for number in range(count)]
        self.confetti: list[Emitter] = []
        self._trophy, self._scale = XYWH(0, 0, 1, 1), 1.0

    @property
    def stars_counted(self) -> int:
        share = min(max((self._clock - _COUNT_BEGINS) / _COUNT_SECONDS, 0), 1)
        return round(self._finale.standing.stars * share)

    @property
    def is_counted(self) -> bool:
        return self._clock >= _COUNT_BEGINS + _COUNT_SECONDS

    def update(self, seconds: float, is_lively: bool) -> bool:
        """Returns whether the picture has changed."""
        stars, is_moving = self.stars_counted, self._clock < _ENDS or bool(self.confetti)
        self._clock += seconds
        self._shimmer += seconds * is_lively
        if self.stars_counted > stars:
            self._play("star")
        for burst in self.confetti:
            burst.update(seconds)
        self.confetti = [burst for burst in self.confetti if not burst.can_reap()]
        if self._bursts_due and self._clock >= self._bursts_due[0]:
            self._burst()
        return is_moving or is_lively

    def _burst(self) -> None:
        """The first comes from the trophy, and the others from each side in turn."""
        side = 0 if self._bursts_due.pop(0) == _LANDS else (-1) ** len(self._bursts_due)
        origin = self._trophy.move(side * random.uniform(220, 380), 60) * self._scale
        self.confetti.append(confetti(origin.center, load_look().effects.confetti, self._scale, _PIECES))

    def paint(self, canvas: Canvas, place: Rect) -> None:
        """`place` is the trophy's square."""
        self._trophy, self._scale = place, canvas.scale
        art, side, since = load_look("journey").art, place.width, self._clock - _LANDS
        foot = XYWH(place.x, place.bottom + 0.07 * side, side * 0.8, side * 0.8)
        canvas.art(art["plinth"], foot)
        fall = 400 * (1 - (self._clock / _LANDS) ** 2) if since < 0 else 0
        hop = 26 * math.sin(math.pi * since / _BOUNCE) if 0 <= since < _BOUNCE else 0
        canvas.art(art["trophy_grand" if self._finale.is_grand else "trophy"], place.move(dy=fall + hop))
        dancing = max(since, 0) % acting.DANCE_SECONDS if self._clock < _ENDS else acting.DANCE_SECONDS
        for number, hero in enumerate(self._heroes):
            hero.paint(canvas, (place.left - 60 - 120 * number, foot.y - 16), acting.dancing(dancing, may_spin=True))
        if self._finale.standing.is_perfect and self.is_counted:
            canvas.art(art["rosette"], XYWH(place.right + 50, foot.y + 36, 116, 116))
        if since >= 0:
            self._paint_glints(canvas, place)

    def paint_rays(self, canvas: Canvas, place: Rect) -> None:
        art, strength = load_look("journey").art, min(self._clock / _LANDS, 1)
        for name, zoom, share, angle in (("rays", 2.7, 0.5, self._shimmer * 9), ("glow", 1.7, 0.55, 0)):
            texture = images.texture(art[name], round(place.width * canvas.scale))
            canvas.picture(texture, place, theme.faded(theme.ACCENT_LIT, share * strength), angle, zoom)

    def _paint_glints(self, canvas: Canvas, place: Rect) -> None:
        for number, (right, up) in enumerate(_GLINTS):
            glint = place.move(right * place.width, up * place.width * 0.8).resize(38 - 5 * number, 38 - 5 * number)
            strength = 0.6 + 0.4 * math.cos(3 * self._shimmer + 2 * number)
            canvas.art(load_look("journey").art["glint"], glint, theme.faded(theme.WHITE, strength))

    def draw_confetti(self) -> None:
        for burst in self.confetti:
            burst.draw()  # type: ignore[no-untyped-call]
