"""What every screen of the lab has: the clock's keys and slider, the level's neighbours, and saving a picture."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from arcade import Rect

from game.lab.cell_notes import note_named
from game.lab.contest import Contest
from game.lab.pseudocode import Part
from game.language import _
from game.play.playlist import Playlist
from game.play.wardrobe import look_of
from game.views import theme
from game.views.actions import Action
from game.views.parts.level_controls import LevelControls
from game.views.parts.picture_form import ask_for_picture
from game.views.shell.window import GameWindow
from game.views.widgets.bars import Bars
from game.views.widgets.canvas import Canvas
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_right, inset
from game.views.widgets.screen import Handlers

_TOUR_PAUSE, _QUIET_SECONDS, _TICKS_A_SECOND = 2.0, 1.0, 5
_FASTEST_TO_READ, _FASTEST_TO_SWEEP = 100, 4
"""In steps a second."""
_LEGEND_PICTURE = 44
"""The width that an entry of a legend takes, besides its words."""


class Transport:
    def __init__(
        self, window: GameWindow, playlist: Playlist, contest: Contest[Any, Any], go_to: Callable[[Playlist], None]
    ) -> None:
        self._window, self._playlist, self._contest = window, playlist, contest
        self.level_controls = LevelControls(window, playlist, go_to, self._moves)
        self._rested = self._since_tick = 0.0

    def _moves(self) -> str:
        result = self._contest.entrants[0].result
        return (result.moves or "") if result else ""

    @property
    def _is_slow(self) -> bool:
        """Whether a search has kept the user waiting."""
        return bool(self._contest.job and self._contest.job.seconds > _QUIET_SECONDS)

    @property
    def is_rushing(self) -> bool:
        """Nobody can read a hundred steps a second."""
        playback = self._contest.playback
        return bool(playback and playback.speed > _FASTEST_TO_READ and not (playback.paused or playback.finished))

    def lit_part(self, parts: Sequence[Part]) -> Part:
        """In slow motion the light goes through a step's lines. Otherwise it rests on the last."""
        playback = self._contest.playback
        if not playback or playback.paused or not playback.is_searching or self._window.settings.reduced_motion:
            return parts[-1]
        return parts[int(playback.beat % 1 * len(parts))] if playback.speed <= _FASTEST_TO_SWEEP else parts[-1]

    def waiting_words(self) -> tuple[str, str]:
        job = self._contest.job
        if not (job and self._is_slow):
            return _("Searching…"), ""
        return (
            _("Searching: {seconds} s, visited: {count}", seconds=int(job.seconds), count=job.progress.expanded),
            _("Press {key} to stop it, and see its steps so far.", key=self._window.keymap.label(Action.PAUSE)),
        )

    def handlers(self) -> Handlers:
        contest, handlers = self._contest, dict(self.level_controls.handlers)
        handlers[Action.AI] = lambda: self._window.scenes.replace("play", self._playlist.off_tour())
        handlers[Action.RESTART] = lambda: contest.start([entrant.solver for entrant in contest.entrants])
        if playback := contest.playback:
            handlers |= {
                Action.PAUSE: playback.toggle,
                Action.STEP_ON: partial(playback.step, 1),
                Action.STEP_BACK: partial(playback.step, -1),
                Action.FASTER: partial(playback.shift, 1),
                Action.SLOWER: partial(playback.shift, -1),
                Action.FIRST: partial(playback.seek, 0),
                Action.LAST: partial(playback.seek, playback.length),
                Action.PICTURE: self._save_picture,
            }
        elif self._is_slow:
            handlers[Action.PAUSE] = contest.interrupt
        return handlers

    def _save_picture(self) -> None:
        window, contest, level = self._window, self._contest, self._playlist.level
        assert contest.playback
        contest.playback.seek(int(contest.beat))
        contest.playback.paused = True
        timelines = [entrant.timeline for entrant in contest.entrants if entrant.timeline]
        look, note = look_of(self._playlist.pack, level.kind, window.progress), note_named(window.settings.cell_note)
        ask_for_picture(window, level, look, timelines, int(contest.beat), note, window.settings.counts_frame)

    def update(self, seconds: float, is_held_up: bool) -> bool:
        contest = self._contest
        changes = [contest.collect()]
        if contest.playback and not is_held_up:
            changes.append(contest.playback.advance(seconds))
        self._since_tick += seconds
        if self._is_slow and self._since_tick > 1 / _TICKS_A_SECOND:
            self._since_tick = 0
            changes.append(True)
        self._rested = self._rested + seconds if contest.is_over and not is_held_up else 0
        if self._playlist.tour and self._rested > _TOUR_PAUSE:
            self.level_controls.handlers[Action.NEXT]()
        return any(changes)

    def paint(self, ui: Controls, bars: Bars, legend: Sequence[str]) -> tuple[Rect, Rect]:
        """Returns the place for a legend with these words, and the space above the slider."""
        playback = self._contest.playback
        strip, rest = cut_bottom(bars.between, 34)
        ui.canvas.rectangle(strip, ui.palette.bar, 0)
        width = sum(legend_width(ui.canvas, name) for name in legend)
        place, track = cut_right(inset(strip, theme.GAP, 0).move(dy=-4), width)
        if playback:
            bars.transport(not (playback.paused or playback.finished), playback.speed, playback.shift)
            share = playback.beat / max(playback.length, 1)
            ui.slider(track, share, lambda wanted: playback.seek(wanted * playback.length))
        else:
            bars.transport(self._is_slow, 0, lambda by: None)
        self.level_controls.paint_neighbours(bars)
        bars.icon(Action.PICTURE, "camera", right=True)
        return place, rest


def legend_width(canvas: Canvas, name: str) -> float:
    return canvas.text_width(name, theme.SMALL) + _LEGEND_PICTURE
