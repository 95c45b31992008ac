"""The capers and the words of the AI's show."""

from game.core.errors import Message
from game.core.repertoire import Lines, Repertoire

_PLAN = Message("They have a plan: {moves} moves, with not one wasted.")
_LINES = {
    "astar": Lines(Message("The mouse and the android try their most promising ideas first."), _PLAN),
    "bfs": Lines(Message("The mouse and the android think through every short plan, then every longer one."), _PLAN),
}

CAPER_REPERTOIRE = Repertoire(_LINES, "show.toml")
