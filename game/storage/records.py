"""The tables of the store, and what a sound record in each looks like."""

import json
from typing import Any

from game.core.replay import count_pushes
from game.kinds import KINDS

VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS solutions (
    level TEXT NOT NULL, measure TEXT NOT NULL, helped INTEGER NOT NULL, score INTEGER NOT NULL,
    cost INTEGER NOT NULL, pushes INTEGER NOT NULL, moves TEXT NOT NULL,
    PRIMARY KEY (level, measure, helped)
);
CREATE TABLE IF NOT EXISTS games (level TEXT PRIMARY KEY, moves TEXT NOT NULL, helped INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""
TABLES = ("solutions", "games", "settings")

Row = tuple[Any, ...]


def mended(table: str, row: Row) -> Row | None:
    """A sound record as it is, a damaged one made sound again, or None for one that says nothing any more."""
    match table, row:
        case "solutions", (str(level), "moves" | "cost" | "pushes" as measure, helped, _, cost, _, str(moves)):
            return _solution(level, measure, helped, cost, moves) if _is_moves(moves) else None
        case "games", (str(level), str(moves), helped):
            return (level, moves, int(helped != 0)) if _is_moves(moves) else None
        case "settings", (str(), str(value)):
            return row if _is_json(value) else None
    return None


def _solution(level: str, measure: str, helped: object, cost: object, moves: str) -> Row:
    """Its figures follow from its moves, except for what dear moves, such as those into mud, add to the cost."""
    pushes = count_pushes(moves)
    # A record does not name its kind, but pushes rule some out.
    possible = [kind for kind in KINDS.values() if not pushes or "pushes" in kind.measures]
    dearest = len(moves) * max(kind.dearest_move for kind in possible)
    if not (isinstance(cost, int) and len(moves) <= cost <= dearest):
        cost = dearest
    scores = {"moves": len(moves), "cost": cost, "pushes": pushes}
    return level, measure, int(helped != 0), scores[measure], cost, pushes, moves


def _is_moves(text: str) -> bool:
    letters = "".join(kind.puzzle.letters for kind in KINDS.values())
    return not text.encode().translate(None, (letters + letters.upper()).encode())


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
