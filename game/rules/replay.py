"""Put a string of moves through the rules. No solution is shown or stored without this."""

from dataclasses import dataclass

from game.errors import Message
from game.rules.grid import Position, Puzzle
from game.rules.warehouse import Warehouse
from game.slices import Sliced, finish

MAX_MOVES = 10_000_000
MOVES_A_SLICE = 20_000


@dataclass(frozen=True)
class Replay:
    position: Position
    moves: str
    """The moves that were legal, with exactly the pushes in capitals."""
    cost: int
    problem: Message | None
    """The first illegal move, or what is left to do. None means a win."""


def count_pushes(moves: str) -> int:
    return len(moves) - len(moves.encode().translate(None, b"UDLR"))


def replay(puzzle: Puzzle, moves: str, start: Position | None = None) -> Replay:
    """Play moves of `u d l r`, in either case, until the rules refuse one."""
    return finish(replaying(puzzle, moves, start))


def replaying(puzzle: Puzzle, moves: str, start: Position | None = None) -> Sliced[Replay]:
    position, cost = start or puzzle.initial, 0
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
    return Replay(position, "".join(played), cost, _left_to_do(puzzle, position))


def _refusal(puzzle: Puzzle, position: Position, move: str, number: int) -> Message:
    if puzzle.kind == "maze" and puzzle.is_won(position):
        cause = Message("the cheese was already reached")
    elif position.crates >> (position.player + puzzle.offsets[move.lower()]) & 1:
        cause = Message("the crate cannot move")
    else:
        cause = Message("a wall is in the way")
    return Message(
        "move {number} ({move}) from {cell} is illegal: {cause}",
        number=number,
        move=move,
        cell=puzzle.cell(position.player),
        cause=cause,
    )


def _left_to_do(puzzle: Puzzle, position: Position) -> Message | None:
    if puzzle.is_won(position):
        return None
    if isinstance(puzzle, Warehouse):
        return Message("goals still without a crate: {count}", count=(puzzle.goals & ~position.crates).bit_count())
    return Message("the mouse stops at {cell}, short of the exit", cell=puzzle.cell(position.player))
