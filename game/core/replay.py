"""Put a string of moves through the rules. No solution is shown or stored without this."""

from dataclasses import dataclass
from string import ascii_uppercase

from game.core.errors import Message
from game.core.puzzle import Puzzle, State
from game.core.slices import Sliced, finish

MAX_MOVES = 10_000_000
MOVES_A_SLICE = 20_000


@dataclass(frozen=True)
class Replay:
    position: State
    moves: str
    """The moves that were legal, with exactly the pushes in capitals."""
    cost: int
    problem: Message | None
    """The first illegal move, or what is left to do. None means a win."""


def count_pushes(moves: str) -> int:
    return len(moves) - len(moves.encode().translate(None, ascii_uppercase.encode()))


def replay(puzzle: Puzzle, moves: str, start: State | None = None) -> Replay:
    """Play moves, in either case, until the rules refuse one."""
    return finish(replaying(puzzle, moves, start))


def replaying(puzzle: Puzzle, moves: str, start: State | None = None) -> Sliced[Replay]:
    position = puzzle.initial if start is None else start
    cost = 0
    played: list[str] = []
    for first in range(0, len(moves), MOVES_A_SLICE):
        if first:
            yield
        wanted = moves[first : first + MOVES_A_SLICE].lower()
        run = puzzle.run(position, wanted)
        position, cost = run.position, cost + run.cost
        played.append(run.moves)
        if len(run.moves) < len(wanted):
            legal = first + len(run.moves)
            return Replay(position, "".join(played), cost, _refusal(puzzle, position, moves[legal], legal + 1))
    return Replay(position, "".join(played), cost, None if puzzle.is_won(position) else puzzle.left_to_do(position))


def _refusal(puzzle: Puzzle, position: State, move: str, number: int) -> Message:
    return Message(
        "move {number} ({move}) from {cell} is illegal: {cause}",
        number=number,
        move=move,
        cell=puzzle.cell(puzzle.mover_cell(position, move.lower())),
        cause=puzzle.why_illegal(position, move.lower()),
    )
