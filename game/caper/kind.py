"""The caper, as the rest of the game sees it."""

from functools import lru_cache

from game.caper.drawing import CaperDrawing
from game.caper.hints import CaperHints
from game.caper.notation import CaperNotation
from game.caper.repertoire import CAPER_REPERTOIRE
from game.caper.rules import Caper
from game.caper.view import CaperPlayView
from game.core.budget import Budget
from game.core.errors import Message
from game.core.kind import Kind, Words
from game.core.level import Level
from game.core.puzzle import Puzzle
from game.core.solver import Attempt
from game.own.states import own_state_search
from game.search.states import STATE_SEARCHES

# A search of this many positions takes less time than the rest of opening a level.
_QUICK_POSITIONS = 8000


def fewest_moves(level: Level, stored_solution: str | None) -> int | None:
    solution = _quick_solution(level.puzzle) if stored_solution is None else stored_solution
    return None if solution is None else len(solution)


@lru_cache(64)
def _quick_solution(caper: Puzzle) -> str | None:
    attempt = Attempt("astar", caper, caper.initial, Budget(most_positions=_QUICK_POSITIONS))
    return STATE_SEARCHES["astar"].solve(attempt).moves


CAPER = Kind(
    puzzle=Caper,
    words=Words(Message("Caper"), Message("Work together to reach the cheese"), Message("Cheese found!")),
    hint_solver="astar",
    par=fewest_moves,
    has_lab=False,
    look="mill",
    showpiece=Caper(["#########", "#@$~.1#k#", "#m.oA.Bc#", "######2.#"]),
    face="crew_face",
    companion="android",
    noun=Message("a caper"),
    solvers=STATE_SEARCHES,
    default_solver="astar",
    own_solver=own_state_search(CaperNotation),
    notation=CaperNotation,
    view=CaperPlayView,
    hints=CaperHints,
    drawing=CaperDrawing(),
    repertoire=CAPER_REPERTOIRE,
)
