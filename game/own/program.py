"""Run a user's program in any language: the board goes to its input, and its output is visits and an answer."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing

from game.core.errors import GameError, Message, cause_of
from game.core.replay import MAX_MOVES
from game.core.solver import Attempt
from game.own.child import ERRORS, OUT, Child
from game.own.harness import Harness, Outcome
from game.own.journal import Journal
from game.own.names import command_of
from game.own.prints import Prints, as_text

_VISIT = re.compile(rb"\s*visit\s+(-?[0-9]{1,9})\s+(-?[0-9]{1,9})\s*")
_ANSWER = re.compile(rb"\s*+(?:none|(moves)(?:\s++([A-Za-z]*+))?)\s*+")
_LIKE_A_VISIT = re.compile(rb"visit[\s:(\[]*+[0-9]++[\s,]++[0-9]", re.IGNORECASE)
_LIKE_AN_ANSWER = re.compile(rb"moves\b|\bnone\W*+$", re.IGNORECASE)
_LONGEST_QUOTE = 60
_LINE_OF_A_FILE = re.compile(r'([\w-]++)\.(?:py", line |java:)([0-9]+)')
_MOST_CELLS_ON_A_TERMINAL = 10_000


class _Listener:
    """Sorts a program's lines."""

    def __init__(self, harness: Harness, journal: Journal, prints: Prints) -> None:
        self._harness, self._view, self._prints = harness, harness.view(journal), prints
        self.answer: Outcome | None = None
        """The last that it gave."""
        self.complaints: list[bytes] = []
        """Its last lines on standard error."""
        self.stray_visit: str | None = None
        self.stray_answer: str | None = None
        """The first print that looks like a visit, and the last that looks like an answer."""

    def hear(self, stream: str, lines: list[bytes]) -> None:
        if stream == ERRORS:
            self.complaints = [*self.complaints, *(line[:300] for line in lines[-20:] if line.strip())][-20:]
        else:
            lines = [line for line in lines if not self._understand(line)]
        self._prints.show(lines)

    def _understand(self, line: bytes) -> bool:
        if visit := _VISIT.fullmatch(line):
            return self._harness.visit_cell(self._view, (int(visit[1]), int(visit[2])))
        if answer := _ANSWER.fullmatch(line):
            letters = (answer[2] or b"")[: MAX_MOVES + 1].decode()
            self.answer = Outcome(letters if answer[1] else None)
            return True
        start = line[:_LONGEST_QUOTE]
        if not self.stray_visit and _LIKE_A_VISIT.search(start):
            self.stray_visit = _quoted(line)
        elif _LIKE_AN_ANSWER.search(start):
            self.stray_answer = _quoted(line)
        return False


def _quoted(line: bytes) -> str:
    return as_text(line[:_LONGEST_QUOTE]) + ("…" if len(line) > _LONGEST_QUOTE else "")


def run_program(attempt: Attempt, harness: Harness, journal: Journal, check: Callable[[], None]) -> Outcome:
    listener = _Listener(harness, journal, Prints(attempt.setting.shows_prints))
    with closing(_start(attempt, harness)) as child:
        try:
            for stream, lines in child.output():
                listener.hear(stream, lines)
                if not child.has_ended:
                    check()
                    child.weigh(attempt.budget.limits)
        except GameError as error:
            why = Message("visit {number} is illegal: {cause}", number=journal.visits + 1, cause=error.message)
            return Outcome.failure("wrong", why)
        finally:
            attempt.stray_visit = listener.stray_visit
    if child.process.returncode:
        return Outcome.failure("crashed", _crash(attempt.name, child.how_it_ended(), listener.complaints))
    silence = Message("the program ended without a line “moves LETTERS” or “none”")
    if listener.stray_answer:
        silence = Message("{cause}: “{line}” is not in that form", cause=silence, line=listener.stray_answer)
    return listener.answer or Outcome.failure("wrong", silence)


def _start(attempt: Attempt, harness: Harness) -> Child:
    command, rows = command_of(attempt.name), harness.notation.rows()
    # C writes to a terminal line by line, and to a pipe only in blocks, which a crash loses. A terminal is slower.
    near_end, far_end = None, subprocess.PIPE
    if sys.platform == "linux" and harness.puzzle.size <= _MOST_CELLS_ON_A_TERMINAL:
        import tty

        near_end, far_end = os.openpty()
        tty.setraw(far_end)
    # As a file, the board never has to wait for a program that does not read it.
    with tempfile.TemporaryFile() as board:
        board.write("\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]).encode())
        board.seek(0)
        attempt.budget.restart()
        try:
            child = Child(command, board, far_end, subprocess.PIPE, _users_environment())
        except OSError as error:
            if near_end is not None:
                os.close(near_end)
            raise GameError("{file} cannot be started: {cause}", file=command[0], cause=cause_of(error)) from None
        finally:
            if near_end is not None:
                os.close(far_end)
    if near_end is not None:
        child.listen(OUT, os.fdopen(near_end, "rb", buffering=0))
    return child


def _users_environment() -> dict[str, str]:
    """The executable points this variable at libraries of its own, which would not suit another program."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    return environment


def _crash(name: str, end: Message, complaints: list[bytes]) -> Message:
    """Python says what went wrong in its last line. Java says it in its first, and indents the rest."""
    causes = [as_text(line) for line in complaints if not line[:1].isspace()]
    if line := _failing_line(name, complaints):
        end = Message("{end} on line {line}", end=end, line=line)
    if not causes:
        return Message("the program crashed with {end}", end=end)
    return Message("the program crashed with {end}: {cause}", end=end, cause=causes[-1])


def _failing_line(name: str, complaints: list[bytes]) -> str | None:
    """The innermost line of a file that the command names. Python lists that last, and Java first."""
    text = "\n".join(map(as_text, complaints))
    own_files = set(re.findall(r"[\w-]+", name))
    lines: list[str] = [line for file, line in _LINE_OF_A_FILE.findall(text) if file in own_files]
    if not lines:
        return None
    return lines[0] if ".java:" in text else lines[-1]
