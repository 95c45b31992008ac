"""The AI's part in a play scene: hints, playing on, and the way back from a lost position."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game import solvers
from game.core.result import Result
from game.kinds import KINDS
from game.language import _, sentence, translate
from game.play.assistant import Assistant, Rescue, next_hint
from game.play.autopilot import SPEEDS, Autopilot
from game.play.history import LONGEST_ANIMATION, LONGEST_RUN
from game.render import theme
from game.render.widgets import Callback
from game.views import routes
from game.views.bars import Toolbar
from game.views.dialog import Button, Dialog
from game.views.keys import Action
from game.views.screen import Handlers

if TYPE_CHECKING:
    from game.views.play_scene import PlayScene

STORED = "stored"
"""In place of a solver: the solution that came with the level."""
_QUIET_SECONDS = 0.25


class Notice(NamedTuple):
    text: str
    colour: theme.Colour
    icon: str
    action: tuple[str, Callback] | None = None


class _Wish(Enum):
    HINT = auto()
    PLAY = auto()
    RESCUE = auto()


class Helper:
    def __init__(self, scene: "PlayScene", solver: str) -> None:
        self._scene, self._history = scene, scene.history
        self.solver = solver
        self.chosen_solvers: list[str] = []
        """What the user asked for by name, which the next level's demo keeps."""
        self._assistant = self._new_assistant()
        self.pilot: Autopilot | None = None
        self._pilot_wins = False
        self.hint = ""
        """The moves up to and including the next push, or a maze's next step."""
        self._hinted_crates = 0
        self._wish: _Wish | None = None
        self._news: Notice | None = None
        self._gear = SPEEDS.index(7)
        self._shown_progress: object = None

    def _new_assistant(self) -> Assistant:
        assistant = Assistant(self._history, "fast" if self.solver == STORED else self.solver)
        if self.solver == STORED and self._scene.solution:
            assistant.remember(self._history.puzzle.initial, self._scene.solution)
        return assistant

    def solution_checked(self) -> None:
        """The scene now knows whether the level came with a solution. A wish may have been waiting for that."""
        if self.solver == STORED:
            self.solver = STORED if self._scene.solution else "fast"
            self._assistant = self._new_assistant()
            if self._wish:
                self._ask(self._wish)

    @property
    def _waits_for_check(self) -> bool:
        return self.solver == STORED and not self._scene.check.done

    @property
    def is_thinking(self) -> bool:
        return self._wish is not None

    @property
    def is_driving(self) -> bool:
        return bool(self.pilot and not (self.pilot.paused or self.pilot.finished or self.pilot.is_seeking))

    def handlers(self) -> Handlers:
        handlers: Handlers = {Action.AI: self.stop} if self.pilot or self.is_thinking else {}
        if not self._history.is_won:
            handlers[Action.HINT] = partial(self._ask, _Wish.HINT)
            handlers.setdefault(Action.AI, self.play_on)
        if self._scene.is_demo:
            handlers |= {
                Action.SOLVER: partial(self._change_solver, 1),
                Action.SOLVER_BACK: partial(self._change_solver, -1),
            }
        if pilot := self.pilot:
            handlers |= {
                Action.PAUSE: self._toggle_pause,
                Action.STEP_ON: partial(self._pause_and_step, 1),
                Action.STEP_BACK: partial(self._pause_and_step, -1),
                Action.FASTER: partial(pilot.shift, 1),
                Action.SLOWER: partial(pilot.shift, -1),
                Action.FIRST: partial(self.jump, 0),
                Action.LAST: partial(self.jump, len(pilot.moves)),
            }
        return handlers

    def play_on(self) -> None:
        self._ask(_Wish.PLAY)

    def follow(self, moves: str, wins: bool) -> None:
        self.stop()
        self._pilot_wins = wins
        self._note_help()
        self.pilot = Autopilot(self._history, moves, self._gear)

    def stop(self) -> None:
        if self.pilot:
            self._gear = self.pilot.gear
            if self._pilot_wins and self.pilot.index > LONGEST_RUN and self._assistant.known_moves() is None:
                self._assistant.remember(self._history.position, self.pilot.moves[self.pilot.index :])
        self._assistant.cancel()
        self.pilot = self._wish = self._news = None

    def close(self) -> None:
        self._assistant.close()

    def step(self, by: int) -> None:
        if self.pilot and 0 <= self.pilot.index + by <= len(self.pilot.moves):
            self._scene.show(self.pilot.step(forward=by > 0))

    def jump(self, index: int) -> None:
        assert self.pilot
        self.pilot.seek(index)
        self._scene.show([])

    def _pause_and_step(self, by: int) -> None:
        assert self.pilot
        self.pilot.paused = True
        self.step(by)

    def _toggle_pause(self) -> None:
        assert self.pilot
        self.pilot.paused = not (self.pilot.paused or self.pilot.finished)
        if self.pilot.finished:
            self.jump(0)

    def _change_solver(self, by: int) -> None:
        names = [STORED] * bool(self._scene.solution or self._waits_for_check) + list(KINDS["warehouse"].solvers)
        self.solver = names[(names.index(self.solver) + by) % len(names)]
        self.chosen_solvers = [self.solver] * (self.solver != STORED)
        if self.solver != STORED:
            self._scene.window.tell(translate(solvers.summary("warehouse", self.solver)))
        self._scene.restart()
        self._assistant.close()
        self._assistant = self._new_assistant()
        self.play_on()

    def _note_help(self) -> None:
        self._history.note_help()
        self._scene.save_soon()

    def _ask(self, wish: _Wish) -> None:
        self.stop()
        moves = self._assistant.known_moves()
        if moves is None:
            self._wish = wish
            if not self._waits_for_check:
                self._assistant.think()
        elif wish is _Wish.PLAY:
            self.follow(moves, wins=True)
        else:
            self._note_help()
            self._show_hint(moves)
            self._scene.window.sounds.play("hint")

    def _show_hint(self, moves: str) -> None:
        self.hint = next_hint(self._history.puzzle, self._history.position, moves)
        self._hinted_crates = self._history.position.crates

    def position_changed(self) -> None:
        """A hinted push stays marked while the android walks to it."""
        walking = self.hint and self._hinted_crates and self._hinted_crates == self._history.position.crates
        self._show_hint((self._assistant.known_moves() or "") if walking and not self.pilot else "")

    def update(self) -> bool:
        if self.pilot and self.pilot.is_seeking:
            self.pilot.catch_up()
            self._scene.show([])
            return True
        if self._waits_for_check:
            return False
        answer, wish = self._assistant.poll(), self._wish
        if job := self._assistant.job:
            before, self._shown_progress = self._shown_progress, int(job.seconds * 5)
            return before != self._shown_progress
        self._wish = None
        if wish is _Wish.RESCUE:
            self._offer(answer if isinstance(answer, Rescue) else None)
        elif wish and isinstance(answer, Result):
            self._ask(wish) if answer.moves is not None else self._explain(answer)
        return wish is not None

    def _explain(self, result: Result) -> None:
        assert result.why
        if result.status != "unsolvable":
            self._news = Notice(_("The AI gave up: {cause}.", cause=result.why), theme.BAD, "warning")
        elif self._history.now.pushes:
            self._wish = _Wish.RESCUE
            self._assistant.look_for_rescue()
        else:
            scene = self._scene
            scene.window.progress.record_no_way(scene.puzzle)
            buttons = [Button(_("Close"))]
            if scene.level.kind == "maze":
                watch = partial(routes.watch, scene.window, scene.playlist)
                buttons.insert(0, Button(_("Watch the search"), watch, "search"))
            if after := scene.handlers().get(Action.NEXT):
                buttons[-1] = Button(_("Next level"), after, "right")
            scene.ask(Dialog(_("This level cannot be solved"), sentence(result.why), buttons=buttons))

    def _offer(self, rescue: Rescue | None) -> None:
        self._scene.window.sounds.play("lost")
        if rescue is None:
            text = _("This position is lost, and the AI found no earlier one that it can solve.")
            self._news = Notice(text, theme.BAD, "warning", (_("Restart"), self._scene.restart))
        else:
            moves = self._history.now.steps - rescue.turn.steps
            text = _("This position is lost. Moves back to one that can be solved: {count}.", count=moves)
            self._news = Notice(text, theme.BAD, "warning", (_("Go back (Enter)"), partial(self._go_back, rescue)))

    def _go_back(self, rescue: Rescue) -> None:
        steps = []
        if self._history.now.steps - rescue.turn.steps > LONGEST_ANIMATION:
            self._history.rewind(rescue.turn.steps)
        while self._history.now.steps > rescue.turn.steps:
            steps += self._history.undo()
        self._scene.show(steps)
        self._ask(_Wish.HINT)

    def notice(self) -> Notice | None:
        job = self._assistant.job
        if self._wish and self._waits_for_check:
            return Notice(_("Checking the level's solution…"), theme.ACCENT, "ai", (_("Cancel"), self.stop))
        if not job or job.seconds < _QUIET_SECONDS:
            return self._news
        seconds = int(job.seconds)
        if self._wish is _Wish.RESCUE:
            text = _("This position is lost. Looking for a way back: {seconds} s", seconds=seconds)
        else:
            text = _("Thinking: {seconds} s, positions seen: {count}", seconds=seconds, count=job.progress.expanded)
        return Notice(text, theme.ACCENT, "ai", (_("Cancel"), self.stop))

    def paint_tools(self, tools: Toolbar) -> bool:
        """Returns whether the AI has the tool bar."""
        if self.pilot:
            tools.transport(self.is_driving, self.pilot.speed, self.pilot.shift)
        elif not (self._scene.is_demo and self.is_thinking):
            return False
        tools.tool(Action.AI, "ai", _("Take over"), on=True)
        if self._scene.is_demo:
            name = _("stored") if self.solver == STORED else self.solver
            tools.stepper("solver", name, Action.SOLVER.key, self._change_solver, 150)
            tools.icon(Action.NEXT, "right", right=True)
        if self._scene.level.kind == "warehouse":
            tools.icon(Action.PANEL, "list", right=True)
        return True
