"""Playing a warehouse: sending crates with the pointer, warnings of deadlock, and the android's plan."""

from typing import TYPE_CHECKING

import arcade

from game.core.errors import Message
from game.language import _, sentence
from game.play.history import LONGEST_ANIMATION, Step
from game.play.playlist import Playlist
from game.render import actors, theme
from game.render.box import Box
from game.views.board_scene import CAMERA_HELP
from game.views.helper import STORED, Notice
from game.views.keys import Action
from game.views.plan_panel import PlanPanel
from game.views.play_scene import CLICK_TO_WALK, PlayScene
from game.views.screen import Handlers
from game.warehouse.crate_routes import Selection
from game.warehouse.planner.deadlocks import Deadlock, Deadlocks
from game.warehouse.planner.floor import LARGE, Floor
from game.warehouse.rules import Warehouse
from game.warehouse.walks import walk_in_warehouse

if TYPE_CHECKING:
    from game.views.window import GameWindow

_DEADLOCK_SECONDS = 0.004


class WarehouseScene(PlayScene):
    pointer_help = (CLICK_TO_WALK, (Message("Drag a crate"), Message("Send it there")), *CAMERA_HELP)

    def __init__(self, window: "GameWindow", playlist: Playlist, solvers: list[str] | None = None) -> None:
        """With a list of solvers, even an empty one, this is a demo."""
        level = playlist.level
        usual = level.search or (STORED if level.stored_moves else "fast")
        super().__init__(window, playlist, solvers[0] if solvers else usual, demo=solvers is not None)
        assert isinstance(self.puzzle, Warehouse)
        self.warehouse = self.puzzle
        self._floor = Floor.of(self.warehouse)
        self._deadlocks = Deadlocks(self._floor)
        self.deadlock: Deadlock | None = None
        self._checked_crates = -1
        self.selection: Selection | None = None
        self._panel: PlanPanel | None = None
        self.position_changed()
        if solvers is not None:
            self.helper.chosen_solvers = solvers
            self.helper.play_on()

    def handlers(self) -> Handlers:
        return super().handlers() | ({Action.PANEL: self._toggle_plan} if self.helper.pilot else {})

    def _toggle_plan(self) -> None:
        self.window.settings.show_plan ^= True
        self.window.progress.save_settings()

    def counters(self) -> list[tuple[str, str]]:
        return [(_("Moves"), str(self.history.now.steps)), (_("Pushes"), str(self.history.now.pushes))]

    def sound_of(self, step: Step) -> str:
        arrived = step.after.crates & ~step.before.crates
        return "goal" if arrived & self.warehouse.goals else "push" if arrived else "step"

    def position_changed(self) -> None:
        self.selection = None
        crates = self.history.position.crates
        if crates != self._checked_crates:
            was_lost, self._checked_crates = self.deadlock, crates
            seconds = 0 if self.warehouse.size > LARGE else _DEADLOCK_SECONDS
            self.deadlock = None if self.history.is_won else self._deadlocks.find(crates, seconds)
            if self._flagged() and not was_lost:
                self.window.sounds.play("lost")

    def _flagged(self) -> Deadlock | None:
        return self.deadlock if self.window.settings.warn_of_deadlocks and self.history.now.pushes else None

    def notice(self) -> Notice | None:
        if (deadlock := self._flagged()) and not self.helper.notice():
            return Notice(sentence(deadlock.reason), theme.BAD, "warning", (_("Undo (Enter)"), self._undo_deadlock))
        return super().notice()

    def _undo_deadlock(self) -> None:
        while self._flagged():
            self.undo()

    def back(self) -> None:
        if self.selection:
            self.selection = self.errand = None
        else:
            super().back()

    def press(self, button: int) -> None:
        cell, position = self.board.cell_at(*self.pointer), self.history.position
        selection, self.selection = self.selection, None
        if button != arcade.MOUSE_BUTTON_LEFT or cell is None or self.history.is_won or self.is_resuming:
            return
        if (position.crates & self._floor.cells) >> cell & 1:
            if not selection or selection.cell != cell:
                self.helper.stop()
                self.selection = Selection(self.warehouse, position, cell)
                self.run_errand(self.selection.search, lambda nothing: None)
                self.window.sounds.play("click")
        elif selection:
            self.run_errand(selection.moves_to(cell), self._go)
        else:
            self._go(walk_in_warehouse(self.warehouse, position, cell))

    def release(self, button: int) -> None:
        cell, selection = self.board.cell_at(*self.pointer), self.selection
        if selection and cell != selection.cell:
            self.selection = None
            if cell is None:
                self._go(None)
            else:
                self.run_errand(selection.moves_to(cell), self._go)

    def _go(self, moves: str | None) -> None:
        self.window.sounds.play("bump") if moves is None else self.move(moves)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        self.window.dirty |= self.selection is not None

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | bool(self._panel and self._panel.catch_up())

    def paint_panel(self, area: Box) -> Box:
        pilot = self.helper.pilot
        if not (pilot and self.window.settings.show_plan):
            self._panel = None
            return area
        if not self._panel or self._panel.pilot is not pilot:
            self._panel = PlanPanel(self.warehouse, pilot, self.helper.jump)
        place, rest = area.cut_right(theme.PANEL)
        self._panel.paint(self.ui, place)
        return rest

    def paint_board(self, area: Box) -> None:
        board, deadlock = self.board, self._flagged()
        board.draw_ground(area)
        if self._panel:
            self._panel.name_cells(board)
        actors.draw_crates(board, self.motion, self.warehouse.goals, deadlock.crates if deadlock else 0)
        if self._panel:
            self._panel.name_crates(board, self.motion)
        if self.selection:
            self._paint_selection(self.selection)
        actors.draw_android(board, self.motion, not self.window.settings.reduced_motion, self.hop)
        self._paint_hint(self.helper.hint)

    def _paint_selection(self, selection: Selection) -> None:
        board = self.board
        board.mark(selection.targets, "spot", theme.ACCENT)
        board.draw("ring", board.centre_of(selection.cell), colour=theme.ACCENT)
        hovered = board.cell_at(*self.pointer)
        if hovered is not None and selection.targets >> hovered & 1:
            board.draw("crate", board.centre_of(hovered), colour=theme.faded(theme.WHITE, 0.6))

    def _paint_hint(self, moves: str) -> None:
        board, cell = self.board, self.history.position.player
        for move in moves[:LONGEST_ANIMATION]:
            offset = self.warehouse.offsets[move.lower()]
            cell += offset
            if move.islower():
                board.draw("spot", board.centre_of(cell), zoom=0.5, colour=theme.ACCENT)
            else:
                board.draw("ring", board.centre_of(cell), colour=theme.ACCENT)
                board.draw("arrow", board.between(cell, cell + offset, 0.8), actors.HEADINGS[move.lower()])
