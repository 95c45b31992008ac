"""The keys and the tools with which the player commands the AI."""

from functools import partial

from game import solvers
from game.language import _, translate
from game.play.ai import STORED, Ai
from game.play.session import Session
from game.views.actions import Action
from game.views.shell.window import GameWindow
from game.views.widgets.bars import Bars
from game.views.widgets.controls import Controls
from game.views.widgets.screen import Handlers


class AiControls:
    def __init__(self, window: GameWindow, session: Session, ai: Ai, solver: str | None) -> None:
        self._window, self._session, self._ai = window, session, ai
        self.chosen_solvers = [solver] if solver else []
        """What the user asked for by name, which the next level's demo keeps."""

    @property
    def has_the_tools(self) -> bool:
        return bool(self._ai.pilot) or (self._session.is_demo and self._ai.is_thinking)

    def handlers(self) -> Handlers:
        ai = self._ai
        handlers: Handlers = {}
        if not self._session.is_won:
            handlers |= {Action.HINT: ai.give_hint, Action.AI: ai.play_on}
        if ai.pilot or ai.is_thinking:
            handlers[Action.AI] = ai.stop
        if self._session.is_demo:
            handlers[Action.SOLVER] = partial(self._change_solver, 1)
            handlers[Action.SOLVER_BACK] = partial(self._change_solver, -1)
        if pilot := ai.pilot:
            handlers |= {
                Action.PAUSE: pilot.toggle,
                Action.STEP_ON: partial(pilot.pause_and_step, 1),
                Action.STEP_BACK: partial(pilot.pause_and_step, -1),
                Action.FASTER: partial(pilot.shift, 1),
                Action.SLOWER: partial(pilot.shift, -1),
                Action.FIRST: partial(pilot.seek, 0),
                Action.LAST: partial(pilot.seek, len(pilot.moves)),
            }
        return handlers

    def _change_solver(self, by: int) -> None:
        self._ai.change_solver(by)
        self.chosen_solvers = []
        if self._ai.solver != STORED:
            self.chosen_solvers = [self._ai.solver]
            self._window.tell(translate(solvers.summary(self._session.kind.name, self._ai.solver)))

    def paint_tools(self, ui: Controls, bars: Bars) -> None:
        if pilot := self._ai.pilot:
            bars.transport(pilot.is_driving, pilot.speed, pilot.shift)
        bars.tool(Action.AI, "ai", _("Take over"), on=True)
        if self._session.is_demo:
            name = _("stored") if self._ai.solver == STORED else self._ai.solver
            ui.stepper(bars.take(150), "solver", name, self._change_solver, self._window.keymap.label(Action.SOLVER))
            bars.icon(Action.NEXT, "right", right=True)
        if not self._session.kind.has_lab:
            bars.icon(Action.PANEL, "list", right=True)
