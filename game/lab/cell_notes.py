"""What can be written on each cell of a maze while a search runs."""

from enum import Enum

from game.core.errors import Message
from game.lab.lineage import Lineage
from game.search.frontier import FrontierLog


class Note(Enum):
    """By the name that `picture --cells` takes."""

    NONE = "none"
    ORDER = "order"
    DISTANCE = "distance"
    PARENT = "parent"
    VISITS = "visits"


TITLES = {
    Note.NONE: Message("Plain cells"),
    Note.ORDER: Message("Visit number"),
    Note.DISTANCE: Message("Distance"),
    Note.PARENT: Message("Arrow to parent"),
    Note.VISITS: Message("Times visited"),
}

UNKNOWN = Message("for this solver, distances and parents are not known")


def is_known(note: Note, log: FrontierLog) -> bool:
    return not (log.is_hidden and note in (Note.DISTANCE, Note.PARENT))


def note_named(name: str) -> Note:
    """A stored name may be one that this version does not know."""
    return next((note for note in Note if note.value == name), Note.NONE)


def note_on(cell: int, note: Note, lineage: Lineage, step: int) -> int | str | None:
    """A number, or the direction in which its parent lies: one of u, d, l and r."""
    if note is Note.ORDER:
        return lineage.visit_number(cell, step)
    if note is Note.VISITS:
        return lineage.times_visited(cell, step) or None
    arrivals = lineage.arrivals(cell, step)
    if note is Note.NONE or not arrivals or not is_known(note, lineage.timeline.log):
        return None
    _step, parent, distance = arrivals[-1]
    if note is Note.DISTANCE:
        return distance
    return lineage.maze.spell([cell, parent]) if parent else None
