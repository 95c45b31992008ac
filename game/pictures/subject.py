"""What a picture is of: a solver's run on a level, which can be drawn at any of its beats."""

from abc import ABC, abstractmethod

from game import solvers
from game.core.errors import Message, printable
from game.core.level import Level
from game.core.replay import count_pushes
from game.core.result import Result
from game.kinds import KINDS
from game.language import _, sentence, translate
from game.own.names import short_name
from game.pictures.board import Board
from game.pictures.fonts import writable
from game.pictures.page import Key, Line, Page
from game.pictures.rect import Rect


class Subject(ABC):
    """As in the lab, time is counted in beats. Most of them are steps."""

    last_step: int
    last_beat: int
    """Where a film of it ends."""
    is_detailed: bool
    """Whether a still picture needs more than the usual pixels."""

    def __init__(self, level: Level, board: Board, result: Result) -> None:
        self.level, self.board, self.result = level, board, result
        self.style, self.colours = board.style, board.style.colours
        self.solver = printable(short_name(result.solver))

    def beat_of(self, step: int) -> int:
        return step

    @abstractmethod
    def paint(self, page: Page, beat: int) -> None: ...

    def summary(self) -> str:
        """The solver's name, and how it works. A user's own has only its name."""
        if self.result.is_users or self.result.solver not in KINDS[self.level.kind].solvers:
            return self.solver
        return f"{self.solver}  ·  {translate(solvers.summary(self.level.kind, self.result.solver))}"

    def outcome(self) -> Line:
        result = self.result
        if result.moves is not None:
            return Line(translate(self._success(result.moves)), self.colours.good)
        if result.status == "unsolvable":
            return Line(sentence(Message("there is no solution: {cause}", cause=result.why)), self.colours.bad)
        return Line(sentence(Message("it gave up: {cause}", cause=result.why)), self.colours.bad)

    def _success(self, moves: str) -> Message:
        return Message("Solved. Moves: {moves}. Pushes: {pushes}.", moves=len(moves), pushes=count_pushes(moves))


class Search(Subject):
    """A run that has steps. It can also be one lane of a race."""

    left_out: int
    """How many visits were not recorded."""

    @abstractmethod
    def step_at(self, beat: int) -> int: ...

    @abstractmethod
    def visited_by(self, step: int) -> int: ...

    @abstractmethod
    def what(self, beat: int) -> Message: ...

    @abstractmethod
    def why(self, beat: int) -> Message | None: ...

    @abstractmethod
    def paint_board(self, page: Page, area: Rect, beat: int) -> list[Key]:
        """Returns the legend that it needs."""

    def is_over(self, beat: int) -> bool:
        return beat >= self.beat_of(self.last_step)

    def paint_words(self, page: Page, beat: int) -> None:
        """The heading and the caption."""
        step = self.step_at(beat)
        counters = {_("Step"): f"{step} / {self.last_step}", _("Visited"): str(self.visited_by(step))}
        page.heading(title_of(self.level), self.summary(), counters)
        what, why = translate(self.what(beat)), translate(self.why(beat) or "")
        if self.is_over(beat):
            page.caption([Line(f"{what} {why} {self._cut()}", self.colours.text), self.outcome()])
        else:
            page.caption([Line(what, self.colours.text), Line(why, self.colours.muted)])

    def _cut(self) -> str:
        if not self.left_out:
            return ""
        return _("The recording ends here. Further visits: {count}.", count=self.left_out)


def title_of(level: Level) -> str:
    """A title that no font here can write gives way to the level's number."""
    title = printable(translate(level.title or ""))[:200]
    written = writable(title)
    is_readable = 2 * sum(map(str.isalnum, written)) >= sum(map(str.isalnum, title)) and written.strip("? ")
    return written if is_readable else _("Level {number}", number=level.number)
