"""Searches on their stages, with the controls of their clock. The lab shows one of them, and the race several."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade import Rect

from game.lab.contest import Contest, Entrant
from game.lab.playback import Playback
from game.lab.timeline import Timeline, build_timeline
from game.language import _, sentence
from game.maze.rules import Maze
from game.play.playlist import Playlist
from game.play.spoilers import note_route_seen
from game.play.wardrobe import look_of
from game.storage.progress import level_key
from game.views import theme
from game.views.actions import Action
from game.views.parts.camera_controls import CameraControls
from game.views.parts.level_controls import LevelControls
from game.views.shell.window import GameWindow
from game.views.stage.acting import MEAL_SECONDS
from game.views.stage.look import Look, load_look
from game.views.stage.places import Place
from game.views.stage.search_marks import SearchMoment
from game.views.stage.stage import Stage
from game.views.widgets.bars import Bars
from game.views.widgets.canvas import Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, inset
from game.views.widgets.screen import Handlers

_TOUR_PAUSE = 2.0
_GLOW_SECONDS = 0.5
_FASTEST_SEARCH_TO_FOLLOW, _FASTEST_MOUSE_TO_FOLLOW = 4, 250
"""In steps a second."""


def outcome_of(entrant: Entrant[Timeline]) -> str:
    result, timeline = entrant.result, entrant.timeline
    if result and result.why:
        return sentence(result.why)
    if result and timeline:
        return _("The route takes {steps} steps and costs {cost}.", steps=len(result.moves or ""), cost=timeline.cost)
    return ""


class Lane:
    """One search on its stage."""

    def __init__(self, maze: Maze, look: Look) -> None:
        self._maze = maze
        self.stage = Stage(maze.terrain(), look, seed=level_key(maze), is_plain=True)
        self.stage.cast.place(maze.pieces(maze.initial))
        self.mouse = self.stage.cast.actor_at(maze.start)

    def show(self, entrant: Entrant[Timeline], playback: Playback | None) -> None:
        stage, timeline = self.stage, entrant.timeline
        if not (timeline and playback):
            stage.ground.search = None
            stage.cast.glide(self.mouse, self._maze.start, self._maze.start, 0)
            stage.cast.cheer(0, is_calm=True)
            return
        beat, share = int(playback.beat), playback.beat % 1
        stage.cast.glide(self.mouse, timeline.mouse_at(beat), timeline.mouse_at(beat + 1), share)
        if beat < timeline.search_ends:
            glow_beats = 0 if playback.paused else playback.speed * _GLOW_SECONDS
            current = timeline.log.current(timeline.step_at(beat)) if beat and not timeline.walks else 0
            stage.ground.search = SearchMoment(timeline, beat, glow_beats, current)
        else:
            stage.ground.search = SearchMoment(timeline, timeline.search_ends)
        has_arrived = beat >= timeline.last_beat and timeline.result.moves is not None
        stage.cast.cheer(MEAL_SECONDS / 2 if has_arrived else 0, is_calm=True)


class Lanes:
    def __init__(self, window: GameWindow, playlist: Playlist, chosen_solvers: Callable[[], list[str]]) -> None:
        """`chosen_solvers` gives those that the user asked for by name, which the next level keeps."""
        maze = playlist.level.puzzle
        assert isinstance(maze, Maze)
        self._window, self._playlist = window, playlist
        note_route_seen(window.progress, playlist.level)
        self.contest = Contest(maze, build_timeline, brisk=playlist.tour)
        self._lanes = [Lane(maze, load_look(look_of(playlist.pack, maze.kind, window.progress)))]
        self.stage = self._lanes[0].stage
        """The first. The other cameras copy its own."""
        self.camera = CameraControls(window, self.stage.camera, self._subject)
        self.level_controls = LevelControls(
            window, playlist, lambda other: window.scenes.replace("watch", other, chosen_solvers()), self._moves
        )
        self._rested = 0.0

    def start(self, solvers: list[str]) -> None:
        self.contest.start(solvers)
        while len(self._lanes) < len(solvers):
            self._lanes.append(Lane(self.contest.puzzle, self.stage.look))

    def _moves(self) -> str:
        result = self.contest.entrants[0].result
        return (result.moves or "") if result else ""

    def _subject(self) -> Place:
        """The current cell while a search spreads, and then the mouse. The view stays put while either is a blur."""
        playback, lane = self.contest.playback, self._lanes[0]
        search, subject, fastest = lane.stage.ground.search, lane.mouse.place, _FASTEST_MOUSE_TO_FOLLOW
        if search and search.current and len(self.contest.entrants) == 1:
            subject, fastest = lane.stage.centre_of(search.current), _FASTEST_SEARCH_TO_FOLLOW
        if playback and playback.speed > fastest and not (playback.paused or playback.finished):
            return lane.stage.camera.centre
        return subject

    def handlers(self) -> Handlers:
        handlers = self.camera.handlers() | self.level_controls.handlers
        handlers[Action.AI] = lambda: self._window.scenes.replace("play", self._playlist.off_tour())
        handlers[Action.RESTART] = lambda: self.start([entrant.solver for entrant in self.contest.entrants])
        if playback := self.contest.playback:
            handlers |= {
                Action.PAUSE: playback.toggle,
                Action.STEP_ON: partial(playback.step, 1),
                Action.STEP_BACK: partial(playback.step, -1),
                Action.FASTER: partial(playback.shift, 1),
                Action.SLOWER: partial(playback.shift, -1),
                Action.FIRST: partial(playback.seek, 0),
                Action.LAST: partial(playback.seek, playback.length),
            }
        return handlers

    def update(self, seconds: float, is_held_up: bool) -> bool:
        contest = self.contest
        changes = [contest.collect()]
        if contest.playback and not is_held_up:
            changes.append(contest.playback.advance(seconds))
        for lane, entrant in zip(self._lanes, contest.entrants, strict=False):
            lane.show(entrant, contest.playback)
            changes.append(lane.stage.cast.animate(seconds))
        changes.append(self.camera.follow(seconds))
        self._rested = self._rested + seconds if contest.is_over and not is_held_up else 0
        if self._playlist.tour and self._rested > _TOUR_PAUSE:
            self.level_controls.handlers[Action.NEXT]()
        return any(changes)

    def paint_stages(self, canvas: Canvas, areas: list[Rect], wholes: Sequence[Rect]) -> None:
        """Each board takes an area, and the land around it a larger one."""
        for lane, area, whole in zip(self._lanes, areas, wholes, strict=False):
            lane.stage.frame(canvas.pixels(area), canvas.scale, canvas.pixels(whole))
            lane.stage.camera.copy_view(self.stage.camera)
            canvas.stage(lane.stage.draw)

    def paint_controls(self, ui: Controls, bars: Bars) -> Rect:
        """The transport, the slider and the legend. Returns the space above them."""
        playback = self.contest.playback
        strip, rest = cut_bottom(bars.between, 34)
        ui.canvas.rectangle(strip, ui.palette.bar, 0)
        names = _("Visited"), _("Frontier"), _("Dead end"), _("Route")
        width = sum(_legend_width(ui.canvas, name) for name in names)
        legend, track = cut_right(inset(strip, theme.GAP, 0).move(dy=-4), width)
        _paint_legend(ui.canvas, legend, names, self.stage.look)
        if playback:
            bars.transport(not (playback.paused or playback.finished), playback.speed, playback.shift)
            share = playback.beat / max(playback.length, 1)
            ui.slider(track, share, lambda wanted: playback.seek(wanted * playback.length))
        else:
            bars.transport(False, 0, lambda by: None)
        self.level_controls.paint_neighbours(bars)
        return rest


def _legend_width(canvas: Canvas, name: str) -> float:
    return canvas.text_width(name, theme.SMALL) + 44


@remembered
def _paint_legend(canvas: Canvas, strip: Rect, names: tuple[str, ...], look: Look) -> None:
    for mark, name in zip(("visited", "frontier", "dead_end", "route"), names, strict=True):
        entry, strip = cut_left(strip, _legend_width(canvas, name))
        picture, label = cut_left(inset(entry, 4, 0).move(dx=4), 22, 6)
        canvas.art(look.art[look.tiles["floor"].art[0]], picture)
        canvas.art(look.art[look.marks[mark].art], picture)
        canvas.text(name, label, theme.SMALL, look.palette.muted)
