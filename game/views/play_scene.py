"""Playing a level of either kind: moves, undo, saving and the win."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.errors import GameError, Message
from game.core.replay import Replay, replaying
from game.core.slices import Chore, Sliced, T
from game.formats.run_length import read_moves
from game.language import _, translate
from game.play import scoring
from game.play.history import History, Step
from game.play.playlist import Playlist
from game.play.resume import remember_place
from game.render import actors, theme
from game.render.board import Place
from game.render.box import Box
from game.render.confetti import SECONDS, draw_confetti
from game.render.motion import Motion
from game.views import routes
from game.views.bars import Toolbar
from game.views.board_scene import LevelScene
from game.views.helper import Helper, Notice
from game.views.keys import MOVES, Action
from game.views.screen import Handlers
from game.views.victory import victory_dialog

if TYPE_CHECKING:
    from game.views.window import GameWindow

_SAVE_AFTER, _DIALOG_AFTER = 0.5, 1.0
_SMALLEST_PLAYABLE_TILE = 14


class PlayScene(LevelScene):
    runs_on_held_keys = True

    def __init__(self, window: "GameWindow", playlist: Playlist, solver: str, demo: bool = False) -> None:
        """A demo leaves the player's own game and records alone, until they make a move."""
        super().__init__(window, playlist)
        self.history = History(self.puzzle)
        self.is_demo = demo
        self.solution: str | None = None
        """The shortest that came with the level, once `check` is done."""
        self.par: int | None = None
        self.check = Chore(scoring.shortest_solution(self.level), self._checked)
        self._resuming: Chore[None] | None = None
        self.errand: Chore[Any] | None = None
        """Work towards a move of the player's. Any change of position drops it."""
        if not (demo or playlist.is_trial):
            self._resume()
        self.motion = Motion(self.history.position)
        self.helper = Helper(self, solver)
        self.celebration: float | None = 0.0 if self.history.is_won else None
        """Seconds since the picture reached a win."""
        self._save_in: float | None = None
        self._framed = False
        self.check.advance()

    def _checked(self, solution: str | None) -> None:
        self.solution, self.par = solution, scoring.par(self.level, solution)
        self.helper.solution_checked()

    def _resume(self) -> None:
        moves, helped = self.window.progress.saved_game(self.puzzle)
        self._resuming = Chore(self.history.resume(moves), lambda nothing: None)
        self._resuming.advance()
        if helped:
            self.history.note_help()
        remember_place(self.window.progress, self.playlist)

    @property
    def is_resuming(self) -> bool:
        """A very long game takes some frames to bring back, and no move is taken until then."""
        return bool(self._resuming and not self._resuming.done)

    def run_errand(self, work: Sliced[T], then: Callable[[T], object]) -> None:
        self.errand = Chore(work, then)
        self.errand.advance()

    # What each kind of level adds.

    def paint_board(self, area: Box) -> None:
        raise NotImplementedError

    def counters(self) -> list[tuple[str, str]]:
        raise NotImplementedError

    def sound_of(self, step: Step) -> str:
        raise NotImplementedError

    def position_changed(self) -> None: ...

    def notice(self) -> Notice | None:
        tip = None if self.history.is_won else self.level.tip
        text = translate(tip) if tip and self.playlist.pack.is_bundled else tip
        return self.helper.notice() or (Notice(text, theme.ACCENT, "hint") if text and not self.is_demo else None)

    # Input.

    def handlers(self) -> Handlers:
        if self.is_resuming:
            return super().handlers() | {Action.PASTE: super().paste}
        handlers = super().handlers() | {action: partial(self.move, way) for action, way in MOVES.items()}
        handlers |= {Action.UNDO: self.undo, Action.REDO: self.redo, Action.RESTART: self.restart}
        if self.history.is_won:
            handlers[Action.ACCEPT] = self._show_victory
        elif (notice := self.notice()) and notice.action:
            handlers[Action.ACCEPT] = notice.action[1]
        return handlers | self.helper.handlers()

    def back(self) -> None:
        self.helper.stop() if self.helper.is_thinking and not self.is_demo else super().back()

    def move(self, moves: str) -> None:
        if self.history.is_won or self.is_resuming:
            return
        self.helper.stop()
        before = self.history.now
        steps = self.history.play(moves)
        if self.history.now is not before:
            self.is_demo = False
            self.show(steps)
        elif moves:
            self.motion.refuse(moves[0].lower())
            self.window.sounds.play("bump")

    def undo(self) -> None:
        self.helper.stop()
        self.show(self.history.undo())

    def redo(self) -> None:
        self.helper.stop()
        self.show(self.history.redo())

    def restart(self) -> None:
        self.helper.stop()
        self.history.restart()
        self.show([])

    def paste(self) -> None:
        text = self.window.get_clipboard_text()
        moves = ""
        with contextlib.suppress(GameError):
            moves = read_moves(text)
        if not moves:
            routes.open_text(self.window, text)
            return
        self.helper.stop()
        self.run_errand(self._check_pasted(moves), self._follow_pasted)

    def _check_pasted(self, moves: str) -> Sliced[tuple[Replay, bool]]:
        """A whole solution counts from the start. Anything else goes on from here."""
        played = yield from replaying(self.puzzle, moves)
        if not played.problem:
            return played, True
        played = yield from replaying(self.puzzle, moves, self.history.position)
        if len(played.moves) < len(moves) and played.problem:
            raise GameError(played.problem)
        return played, False

    def _follow_pasted(self, checked: tuple[Replay, bool]) -> None:
        played, is_whole = checked
        if is_whole:
            self.restart()
        self.helper.follow(played.moves, wins=not played.problem)

    def show(self, steps: list[Step]) -> None:
        """Every change of position comes through here, whether from a key, the pointer or the AI."""
        history, self.errand = self.history, None
        if not self.is_demo:
            self._save_in = None if history.is_won else self._save_in or _SAVE_AFTER
            if history.is_won:
                # Every move has just been through the rules.
                played = Replay(history.position, history.moves(), history.now.cost, None)
                self.window.progress.record_replay(self.puzzle, played, history.helped)
        self.motion.show(steps, history.position)
        self.celebration, self.camera.following = None, True
        self.helper.position_changed()
        self.position_changed()

    def go_to(self, playlist: Playlist) -> None:
        solvers = self.helper.chosen_solvers if self.is_demo else None
        self.window.replace(routes.level_scene(self.window, playlist, solvers))

    def moves(self) -> str:
        return self.history.moves()

    # Time.

    def update(self, seconds: float) -> bool:
        changed = self._do_chores() | self.helper.update() | self.motion.is_moving
        if not self.motion.step:
            self._go_on()
        runs_on = self.helper.is_driving or self.held_direction() is not None
        self.motion.advance(seconds, self.duration, runs_on, self.arrived)
        if self._save_in is not None and not (self.helper.pilot and self.helper.pilot.is_seeking):
            self._save_in -= seconds
            if self._save_in <= 0:
                self._save()
        return self.follow(seconds) | self._celebrate(seconds) | changed | self.motion.is_moving

    def _do_chores(self) -> bool:
        if self._resuming and not self._resuming.done:
            self._resuming.advance()
            self.motion.show([], self.history.position)
            self.position_changed()
            return True
        if self.errand and not self.errand.done:
            self.attempt(self.errand.advance)
        if self.check.done:
            return False
        self.check.advance()
        return self.check.done

    def duration(self, step: Step) -> float:
        if pilot := self.helper.pilot:
            return min(1 / pilot.speed, 0.11 if pilot.paused else 1)
        cost = 0.7 if step.backwards else self.puzzle.run(step.before, step.facing).cost
        return max(self.window.settings.step_ms, 10) / 1000 * cost

    def arrived(self, step: Step) -> None:
        self.window.sounds.play("undo" if step.backwards else self.sound_of(step))
        if not self.motion.step:
            self._go_on()

    def _go_on(self) -> None:
        if self.dialog:
            return
        direction = self.held_direction()
        if direction and self.puzzle.step(self.history.position, direction):
            self.move(direction)
        elif self.helper.is_driving:
            self.helper.step(1)

    def _celebrate(self, seconds: float) -> bool:
        if not self.history.is_won or self.motion.step:
            return False
        before = self.celebration or 0
        self.celebration = before + seconds
        if not before:
            self.window.sounds.play("win")
        if before < _DIALOG_AFTER <= self.celebration and not (self.is_demo or self.dialog):
            self._show_victory()
        if self.playlist.tour and self.is_demo and self.celebration > SECONDS and not self.dialog:
            self.handlers()[Action.NEXT]()
        return before < SECONDS

    def _show_victory(self) -> None:
        self.ask(victory_dialog(self))

    def _save(self) -> None:
        self._save_in = None
        self.window.progress.save_game(self.puzzle, self.history.moves(), self.history.helped)

    def save_soon(self) -> None:
        self._save_in = None if self.is_demo else _SAVE_AFTER

    def close(self) -> None:
        self.helper.close()
        if self._save_in is not None:
            self._save()

    # The picture.

    def subject(self) -> Place:
        return actors.place_of(self.board, self.motion)

    @property
    def hop(self) -> float:
        """From 0 to 1 during the winner's jumps for joy."""
        seconds = self.celebration or 0
        return 0 if self.window.settings.reduced_motion or seconds > _DIALOG_AFTER else seconds / _DIALOG_AFTER

    def paint(self) -> None:
        par = [(_("Par"), str(self.par))] if self.par else []
        tools = Toolbar(self, self.header(self.counters() + par))
        if not self.helper.paint_tools(tools):
            tools.tool(Action.UNDO, "undo", _("Undo"), self.history.can_undo)
            tools.tool(Action.REDO, "redo", _("Redo"), self.history.can_redo)
            tools.tool(Action.RESTART, "restart", _("Restart"))
            tools.tool(Action.HINT, "hint", _("Hint"))
            tools.tool(Action.AI, "ai", _("AI plays"))
            if self.level.kind == "maze":
                tools.tool(Action.PANEL, "search", _("Search lab"))
            self.level_tools(tools)
        area = self.paint_panel(tools.above)
        # A level with a tip keeps room for it, so that the board does not jump when the tip goes.
        stage = area.cut_bottom(56)[1] if self.level.tip and not self.is_demo else area
        if not self._framed:
            self._framed = True
            self.camera.frame(stage.scaled(self.canvas.scale), self.board.extent)
            if self.camera.tile < _SMALLEST_PLAYABLE_TILE * self.canvas.scale and not self.is_demo:
                self.close_in()
        with self.canvas.clipped(stage):
            self.paint_board(stage)
            if self.celebration and not self.window.settings.reduced_motion:
                draw_confetti(self.canvas, self.board.box_of(self.subject()).centre, self.celebration)
        if (notice := self.notice()) and not self.window.toasts:
            self.ui.notice(area, *notice)

    def paint_panel(self, area: Box) -> Box:
        """Returns what is left for the board."""
        return area


CLICK_TO_WALK = (Message("Click a cell"), Message("Walk there"))
