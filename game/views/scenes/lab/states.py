"""The search lab for every kind but the maze: the current state, its successors, the tree and the frontier."""

from collections.abc import Iterator
from typing import NamedTuple

import arcade
from arcade import Rect

from game.core.errors import Message
from game.kinds import KINDS
from game.lab.contest import Contest
from game.lab.reasons import container_name
from game.lab.tree_narration import TreeNarrator, state_name
from game.lab.tree_timeline import TreeTimeline, build_tree_timeline, searches_of
from game.language import _, translate
from game.play.playlist import Playlist
from game.play.wardrobe import look_of
from game.views import theme
from game.views.actions import Action
from game.views.parts import camera_controls
from game.views.parts.camera_controls import CameraControls
from game.views.scenes.lab import commentary, solver_panel, successor_list, tree_panel
from game.views.scenes.lab.commentary import Commentary, paint_commentary
from game.views.scenes.lab.container_panel import Container, Row, paint_container
from game.views.scenes.lab.solver_panel import SolverPanel, paint_listing, paint_tally
from game.views.scenes.lab.state_board import StateBoard
from game.views.scenes.lab.transport import Transport, legend_width
from game.views.scenes.lab.tree_panel import TreePanel
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.widgets.chips import chip
from game.views.widgets.layout import cut_bottom, cut_left, cut_right, inset
from game.views.widgets.screen import Handlers

_NARROWEST_BOARD, _BOARD_SHARE, _ROOMY_TILE = 280, 0.3, 42


class _Run(NamedTuple):
    timeline: TreeTimeline
    narrator: TreeNarrator
    tree: TreePanel


class StateLabScene(Scene):
    def __init__(self, window: GameWindow, playlist: Playlist, solver: str | None = None) -> None:
        self.level, puzzle, kind = playlist.level, playlist.level.puzzle, KINDS[playlist.level.kind]
        self.board = StateBoard(puzzle, load_look(look_of(playlist.pack, kind.name, window.progress)))
        self.stage = self.board.stage
        super().__init__(window, self.stage.look.palette)
        self.contest = Contest(puzzle, build_tree_timeline, pace=0.5)
        self._notation = kind.notation(puzzle)
        self._panel = SolverPanel(self.contest, searches_of(kind), solver)
        self._transport = Transport(window, playlist, self.contest, self._go_to)
        self._camera = CameraControls(window, self.stage.camera, lambda: self.board.motion.player.place)
        self._run: _Run | None = None
        self.gestures = ((Message("Click a state"), Message("Go to its step")), *camera_controls.GESTURES)
        self.command_names = {Action.AI: (_("Play it"), "play")}
        self.contest.start([solver or searches_of(kind)[0]])

    def _go_to(self, playlist: Playlist) -> None:
        self.window.scenes.replace("watch", playlist, [self.contest.entrants[0].solver])

    @property
    def run(self) -> _Run | None:
        """Once the search has come in."""
        timeline = self.contest.entrants[0].timeline
        if timeline is None:
            self._run = None
        elif self._run is None or self._run.timeline is not timeline:
            narrator = TreeNarrator(self._notation, timeline.tree, timeline.result)
            self._run = _Run(timeline, narrator, TreePanel(timeline, narrator, self.stage.look))
        return self._run

    def handlers(self) -> Handlers:
        return super().handlers() | self._camera.handlers() | self._transport.handlers() | self._panel.handlers()

    def press(self, button: int) -> None:
        run, playback = self.run, self.contest.playback
        if run and playback and button == arcade.MOUSE_BUTTON_LEFT:
            step = run.tree.step_of_node_at(self.pointer, int(playback.beat))
            if step is not None:
                playback.seek(step)
                playback.paused = True

    def drag(self, button: int, right: float, up: float) -> None:
        self._camera.drag(button, right, up)

    def scroll(self, clicks: float) -> None:
        self._camera.scroll(clicks, self.pointer)

    def update(self, seconds: float) -> bool:
        changes = [
            self._transport.update(seconds, is_held_up=self.dialog is not None),
            self.board.update(seconds, self.contest.entrants[0].timeline, self.contest.playback),
            self._camera.follow(seconds),
        ]
        return any(changes)

    def close(self) -> None:
        self.contest.close()

    def paint(self) -> None:
        bars, run, beat = self.bars(), self.run, int(self.contest.beat)
        step = run.timeline.step_at(beat) if run else 0
        visited = run.narrator.visited_by(step) if run else 0
        self._transport.level_controls.paint_heading(bars, [(_("Step"), step), (_("Visited"), visited)])
        names = _("Visited"), _("Frontier"), _("Way from the start")
        legend, area = self._transport.paint(self.ui, bars, names)
        self._paint_legend(legend, names)
        bars.tool(Action.AI, "play", _("Play it"))
        self.toast_area = bars.top
        panel, area = cut_right(area, solver_panel.WIDTH)
        self._paint_panel(panel, step)
        left, middle = cut_left(area, self._board_width)
        self._paint_state(left, beat)
        line, tree = cut_bottom(middle, commentary.HEIGHT + (24 if middle.width < 500 else 0))
        paint_commentary(self.ui, line, self._commentary(beat))
        if run:
            run.tree.paint(self.ui, tree, beat)

    @property
    def _board_width(self) -> float:
        """A small board leaves the more room to the tree."""
        wanted = min(self.level.puzzle.columns * _ROOMY_TILE, self.canvas.area.width * _BOARD_SHARE)
        return max(wanted, _NARROWEST_BOARD)

    def _paint_legend(self, strip: Rect, names: tuple[str, ...]) -> None:
        for colour, name in zip((tree_panel.VISITED, tree_panel.WAITING, tree_panel.PATH), names, strict=True):
            entry, strip = cut_left(strip, legend_width(self.canvas, name))
            picture, label = cut_left(inset(entry, 4, 0).move(dx=4), 22, 6)
            chip(self.canvas, picture.resize(height=4 if colour is tree_panel.PATH else 16), colour, 4)
            self.ui.caption(label, name)

    def _paint_state(self, area: Rect, beat: int) -> None:
        run, moves = self.run, len(self._notation.moves())
        listed, board = cut_bottom(area, successor_list.height_for(moves))
        self.board.paint(self.canvas, board, run.narrator if run else None, bool(self._notation.cell_names()))
        if run and (made := run.timeline.moves_made(beat)):
            successor_list.paint_solution(self.ui, listed, run.timeline, made)
            return
        title, successors = _("Successors"), []
        if run and not self._transport.is_rushing:
            title = _("Successors of {state}", state=state_name(run.timeline.node_at(beat)))
            successors = run.narrator.successors(beat)
        successor_list.paint_successors(self.ui, listed, title, successors, moves)

    def _paint_panel(self, area: Rect, step: int) -> None:
        rest = self._panel.paint(self.ui, area, self.window.keymap)
        if not self.run:
            return
        timeline, narrator, _tree = self.run
        if narrator.listing:
            parts = narrator.parts(step)
            rest = paint_listing(self.ui, rest, narrator.listing, parts, self._transport.lit_part(parts))
        else:
            rest = paint_tally(self.ui, rest, step, narrator.visited_by(step))
        name, order = container_name(timeline.tree.frontier, timeline.result.solver)
        container = Container(name, order, narrator.frontier_size(step), _rows(timeline, narrator, step))
        paint_container(self.ui, rest, container, self._transport.is_rushing)

    def _commentary(self, beat: int) -> Commentary:
        run, result = self.run, self.contest.entrants[0].result
        if result and (not run or beat >= run.timeline.last_beat):
            success = _("Solved. Moves: {count}.", count=len(result.moves or ""))
            return Commentary.of_the_end(result, success, run.timeline.tree.left_out if run else 0)
        if not run or (self._transport.is_rushing and beat < run.timeline.search_ends):
            return Commentary(*self._transport.waiting_words())
        timeline = run.timeline
        if beat <= timeline.search_ends:
            return Commentary.of_a_step(run.narrator.what(beat), run.narrator.why(beat))
        made = timeline.moves_made(beat)
        words = _("The solution: move {number} of {count}.", number=made, count=len(timeline.moves))
        return Commentary.of_the_end(timeline.result, words, timeline.tree.left_out)._replace(colour=theme.TEXT)


def _rows(timeline: TreeTimeline, narrator: TreeNarrator, step: int) -> Iterator[Row]:
    for number in narrator.waiting(step):
        note = narrator.rank(number) or translate(narrator.made_by(number))
        yield Row(state_name(number), note, timeline.tree.nodes[number].added_at == step)
