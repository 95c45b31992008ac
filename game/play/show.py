"""The programme of the AI's show: acts without end, in which the kinds, the looks and the solvers take turns."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from random import Random
from typing import NamedTuple

from game import loader, solvers
from game.core.budget import Budget
from game.core.errors import Message
from game.core.kind import Kind
from game.core.level import Level
from game.core.repertoire import Lines, Repertoire
from game.core.replay import count_pushes
from game.kinds import KINDS
from game.play.wardrobe import looks
from game.resources import bundled


class Act(NamedTuple):
    kind: Kind
    level: Level
    look: str
    solver: str
    lines: Lines

    def announce(self, moves: str) -> Message:
        """What is said while a solution is carried out."""
        line = self.lines.moving or self.lines.thinking
        return Message(line.template, moves=len(moves), pushes=count_pushes(moves))

    def ready_moves(self) -> str:
        """A solution that takes no time: a level from a file has its own, and one made on the spot is easy."""
        if self.level.solutions:
            return self.level.solutions[0]
        return solvers.solve(self.level.puzzle, self.kind.hint_solver, None, Budget()).moves or ""


def programme(chance: Random, is_small: bool = False) -> Iterator[Act]:
    """Nothing is read or made until an act is asked for. Small acts are the title's, played by the usual heroes."""
    turns = [_acts(kind, kind.repertoire, chance, is_small) for kind in KINDS.values() if kind.repertoire]
    return map(next, cycle(turns))


@cache
def stock(file: str) -> list[Level]:
    return loader.load_bytes((bundled("levels") / file).read_bytes(), file).levels


def _acts(kind: Kind, repertoire: Repertoire, chance: Random, is_small: bool) -> Iterator[Act]:
    source = repertoire.levels
    shuffled = cycle(chance.sample(stock(source), len(stock(source))) if isinstance(source, str) else [])
    for look, (solver, lines) in zip(cycle(looks(kind.name) or [kind.look]), cycle(repertoire.lines.items())):
        level = next(shuffled) if isinstance(source, str) else source(None if is_small else solver, chance)
        yield Act(kind, level, look, solver, lines._replace(performer="") if is_small else lines)
