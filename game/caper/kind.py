"""The caper, as the rest of the game sees it."""

from game.caper.rules import Caper
from game.core.errors import Message
from game.core.kind import Kind, Words
from game.core.level import Level
from game.search.states import STATE_SEARCHES


def fewest_moves(level: Level, stored_solution: str | None) -> int | None:
    return None if stored_solution is None else len(stored_solution)


CAPER = Kind(
    puzzle=Caper,
    words=Words(Message("Caper"), Message("Get the mouse to the cheese, with the android's help"), Message("Cheese found!")),
    hint_solver="astar",
    par=fewest_moves,
    has_lab=False,
    look="garden",
    showpiece=Caper(["#########", "#@$~.1#k#", "#m.oA.Bc#", "######2.#"]),
    noun=Message("a caper"),
    solvers=STATE_SEARCHES,
    default_solver="astar",
)
