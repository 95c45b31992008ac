"""The play scene. It joins a game, the AI and a board, and is the same for every kind of level."""

import contextlib
from functools import partial

import arcade
from arcade import Rect

from game.core.errors import GameError, Message
from game.core.puzzle import Step
from game.core.view import Advice
from game.formats.run_length import read_moves
from game.language import _, translate
from game.play.ai import Ai
from game.play.playlist import Playlist
from game.play.session import Session
from game.play.wardrobe import look_of
from game.views import theme
from game.views.actions import MOVES, Action
from game.views.parts import camera_controls
from game.views.parts.camera_controls import CameraControls
from game.views.parts.level_controls import LevelControls
from game.views.scenes.play import endings
from game.views.scenes.play.ai_controls import AiControls
from game.views.scenes.play.board import Board
from game.views.scenes.play.plan_panel import PlanPanel
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage import confetti
from game.views.stage.actors import HOP_SECONDS
from game.views.stage.look import load_look
from game.views.widgets.bars import Bars
from game.views.widgets.controls import Notice
from game.views.widgets.layout import cut_bottom, cut_right
from game.views.widgets.screen import Handlers

_SMALLEST_PLAYABLE_TILE = 14
_ROOM_FOR_A_TIP = 56
_TICKS_A_SECOND = 5
"""How often the figures of a thinking AI are shown afresh."""
_MOODS = {"tip": (theme.ACCENT, "hint"), "busy": (theme.ACCENT, "ai"), "warning": (theme.BAD, "warning")}


class PlayScene(Scene):
    def __init__(
        self, window: GameWindow, playlist: Playlist, is_demo: bool = False, solver: str | None = None
    ) -> None:
        look = load_look(look_of(playlist.pack, playlist.level.kind, window.progress))
        super().__init__(window, look.palette)
        self.playlist, self.level, self.puzzle = playlist, playlist.level, playlist.level.puzzle
        self.session = Session(playlist, window.progress, self, is_demo)
        self.history = self.session.history
        self.ai = Ai(self.session, solver)
        self.board = Board(window, self.session, self.ai, look)
        self.stage = self.board.stage
        self.gestures = (*self.session.view.gestures, *camera_controls.GESTURES)
        self._camera = CameraControls(window, self.stage.camera, lambda: self.board.motion.player.place)
        self._level_controls = LevelControls(window, playlist, self._go_to, self.history.moves)
        self._ai_controls = AiControls(window, self.session, self.ai, solver)
        self._plan: PlanPanel | None = None
        self._is_framed = False
        self._since_tick = 0.0
        if is_demo:
            self.ai.play_on()

    # What the session tells.

    def show(self, steps: list[Step]) -> None:
        self.board.show(steps)
        self.ai.position_changed()

    def sound(self, name: str) -> None:
        self.window.sounds.play(name)

    def take_over(self) -> None:
        self.ai.stop()

    def say_lost(self, title: Message, text: Message) -> None:
        self.ask(endings.loss_dialog(title, text, self.handlers()))

    def say_unsolvable(self, reason: Message) -> None:
        self.ask(endings.unsolvable_dialog(self.session, reason, self.handlers()))

    # Input.

    @property
    def paces_moves(self) -> bool:
        return not self.dialog

    def handlers(self) -> Handlers:
        session = self.session
        handlers = super().handlers() | self._camera.handlers() | self._level_controls.handlers
        if session.is_resuming:
            return handlers
        handlers |= {action: partial(self._walk, direction) for action, direction in MOVES.items()}
        handlers |= {Action.UNDO: session.undo, Action.REDO: session.redo, Action.RESTART: session.restart}
        if session.is_won:
            handlers[Action.ACCEPT] = self._show_victory
        elif (advice := self._advice()) and advice.button:
            handlers[Action.ACCEPT] = advice.button[1]
        if session.kind.has_lab:
            handlers[Action.PANEL] = partial(self.window.scenes.replace, "watch", self.playlist)
        elif self.ai.pilot:
            handlers[Action.PANEL] = self._toggle_plan
        return handlers | self._ai_controls.handlers()

    def _walk(self, direction: str) -> None:
        before = self.session.now
        self.session.move(self.session.view.move_for(direction))
        if self.session.now is before and not self.session.is_won:
            self.board.motion.refuse(direction)

    def _toggle_plan(self) -> None:
        self.window.settings.show_plan = not self.window.settings.show_plan
        self.window.progress.save_settings()

    def _go_to(self, playlist: Playlist) -> None:
        if self.session.is_demo:
            self.window.scenes.replace("watch", playlist, self._ai_controls.chosen_solvers)
        else:
            self.window.scenes.replace("play", playlist)

    def back(self) -> None:
        if self.session.view.let_go():
            return
        if self.ai.is_thinking and not self.session.is_demo:
            self.ai.stop()
        else:
            super().back()

    def paste(self) -> None:
        moves = ""
        with contextlib.suppress(GameError):
            moves = read_moves(self.window.get_clipboard_text(), self.puzzle.letters)
        if moves and not self.session.is_resuming:
            self.ai.follow_pasted(moves)
        else:
            super().paste()

    def press(self, button: int) -> None:
        if button != arcade.MOUSE_BUTTON_LEFT:
            self.session.view.let_go()
        elif not (self.session.is_won or self.session.is_resuming):
            self.session.view.press(self.stage.cell_at(self.pointer))

    def release(self, button: int) -> None:
        self.session.view.release(self.stage.cell_at(self.pointer))

    def drag(self, button: int, right: float, up: float) -> None:
        self._camera.drag(button, right, up)

    def scroll(self, clicks: float) -> None:
        self._camera.scroll(clicks, self.pointer)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        if self.stage.ground.spread:
            self.window.dirty = True

    # Time.

    def update(self, seconds: float) -> bool:
        session, pilot = self.session, self.ai.pilot
        if session.has_chores:
            self.attempt(session.advance_chores)
        if not (pilot and pilot.is_seeking):
            session.save_when_due(seconds)
        cheered_before = self.board.cheering
        runs_on = bool(pilot and pilot.is_driving) or self.window.held.direction() is not None
        changes = [
            self._plan and self._plan.catch_up(),
            self.ai.update(),
            self._thinking_ticks(seconds),
            not self.dialog and session.view.update(seconds),
            self.board.update(seconds, runs_on, self._go_on),
            self._camera.follow(seconds),
        ]
        self._follow_a_win(cheered_before)
        return any(changes)

    def _thinking_ticks(self, seconds: float) -> bool:
        self._since_tick += seconds
        if not self.ai.is_thinking or self._since_tick < 1 / _TICKS_A_SECOND:
            return False
        self._since_tick = 0
        return True

    def _go_on(self) -> None:
        """The next move of a held arrow, or of the AI."""
        if self.dialog:
            return
        direction = self.window.held.direction()
        if direction and self.puzzle.step(self.history.position, self.session.view.move_for(direction)):
            self._walk(direction)
        elif self.ai.pilot and self.ai.pilot.is_driving:
            self.ai.pilot.step(1)

    def _follow_a_win(self, cheered_before: float) -> None:
        if self.dialog:
            return
        if not self.session.is_demo and cheered_before < HOP_SECONDS <= self.board.cheering:
            self._show_victory()
        elif self.session.is_demo and self.playlist.tour and self.board.cheering > confetti.SECONDS:
            self._level_controls.handlers[Action.NEXT]()

    def _show_victory(self) -> None:
        self.ask(endings.victory_dialog(self.session, self.handlers(), self.playlist.is_trial))

    def close(self) -> None:
        self.ai.close()
        self.session.save()

    # The picture.

    def _advice(self) -> Advice | None:
        if advice := self.ai.advice() or self.session.view.advice():
            return advice
        tip = self.level.tip
        if not tip or self.session.is_won or self.session.is_demo:
            return None
        return Advice(translate(tip) if self.playlist.pack.is_bundled else tip, "tip")

    def paint(self) -> None:
        bars = self.bars()
        self._level_controls.paint_heading(bars, endings.figures_of(self.session))
        if self._ai_controls.has_the_tools:
            self._ai_controls.paint_tools(self.ui, bars)
        else:
            self._paint_tools(bars)
        area = self._paint_plan(bars.between)
        # A level with a tip keeps room for it, so that the board does not jump when the tip goes.
        has_tip = self.level.tip and not self.session.is_demo
        self._paint_board(cut_bottom(area, _ROOM_FOR_A_TIP)[1] if has_tip else area)
        if (advice := self._advice()) and not self.window.toasts.shown:
            self._paint_advice(area, advice)

    def _paint_tools(self, bars: Bars) -> None:
        bars.tool(Action.UNDO, "undo", _("Undo"), self.history.can_undo)
        bars.tool(Action.REDO, "redo", _("Redo"), self.history.can_redo)
        bars.tool(Action.RESTART, "restart", _("Restart"))
        bars.tool(Action.HINT, "hint", _("Hint"))
        bars.tool(Action.AI, "ai", _("AI plays"))
        if self.session.kind.has_lab:
            bars.tool(Action.PANEL, "search", _("Search lab"))
        self._level_controls.paint_neighbours(bars)
        bars.icon(Action.EDIT, "edit", right=True)

    def _paint_plan(self, area: Rect) -> Rect:
        """Returns what is left for the board."""
        pilot = self.ai.pilot if self.window.settings.show_plan else None
        if not pilot:
            self._plan = None
        elif not self._plan or self._plan.pilot is not pilot:
            self._plan = PlanPanel.of(pilot, self.session.view)
        if self._plan:
            place, area = cut_right(area, theme.PANEL)
            self._plan.paint(self.ui, place)
        return area

    def _paint_board(self, area: Rect) -> None:
        canvas, stage = self.canvas, self.stage
        stage.frame(canvas.pixels(area), canvas.scale, canvas.pixels(canvas.area))
        if not self._is_framed and stage.tile < _SMALLEST_PLAYABLE_TILE and not self.session.is_demo:
            self._camera.close_in()
        self._is_framed = True
        self.board.dress(self.pointer)
        canvas.stage(stage.draw)
        if self._plan:
            self._plan.paint_names(canvas, self.board, area)
        if self.board.confetti:
            canvas.embed(self.board.confetti.draw)

    def _paint_advice(self, area: Rect, advice: Advice) -> None:
        button = advice.button
        if button:
            button = f"{button[0]} ({self.window.keymap.label(Action.ACCEPT)})", button[1]
        self.ui.notice(area, Notice(advice.text, *_MOODS[advice.mood], button))
