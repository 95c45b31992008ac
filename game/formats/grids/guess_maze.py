"""Guess a maze from its evidence: what the border is made of, which symbols occur once, which reading joins them."""

from collections.abc import Sequence
from itertools import product

from game.core.grid import Cell
from game.formats.grids import ends, marks, walls
from game.formats.grids.alphabets import Meanings
from game.formats.grids.areas import MOST_CELLS, Areas
from game.formats.grids.ends import Ends
from game.formats.grids.legend import MAZE_KEYS
from game.formats.grids.reading import MAZE, Reading, translate
from game.formats.grids.sheet import Sheet


def guess(sheet: Sheet, told: Meanings, given: Ends, written: Ends) -> Reading | None:
    """`told` and `given` are what the user has said. `written` are the cells that the file's numbers name."""
    told = {symbol: meaning for symbol, meaning in told.items() if meaning in MAZE_KEYS}
    candidates = walls.candidates(sheet, told)
    if "wall" not in told.values():
        candidates = [its_walls | walls.lining(sheet, its_walls) for its_walls in candidates]
    tried = [_attempt(sheet, its_walls, told, given, written) for its_walls in candidates]
    return max(filter(None, tried), key=lambda found: found[0], default=(0, None))[1]


def _attempt(
    sheet: Sheet, its_walls: frozenset[str], told: Meanings, given: Ends, written: Ends
) -> tuple[float, Reading] | None:
    """The best reading that has these walls, and how well it fits the evidence."""
    meanings, marked = _meanings(sheet, its_walls, told, has_start=bool(given[0] or written[0]))
    rows = translate(sheet, MAZE, meanings)
    if its_walls == sheet.symbols or not all(ends.is_open(rows, cell) for cell in given if cell):
        return None
    stated = ends.ways_to_read(written, rows, sheet.has_rooms)
    if stated and None not in written and list(map(len, marked)) != [1, 1] and not told:
        # The numbers say more than a mark or two that may be something else.
        meanings, marked = walls.ground(sheet, its_walls), [[], []]
    areas = Areas(sheet, its_walls) if len(sheet.text) <= MOST_CELLS else None
    starts: Sequence[Cell | None] = [given[0]] if given[0] else marked[0] or [None]
    exits: Sequence[Cell | None] = [given[1]] if given[1] else marked[1] or [None]
    likely = [pair for known in product(starts, exits) for pair in ends.likely(rows, known, stated)]
    joined = [pair for pair in likely if not areas or areas.at(pair[0]) == areas.at(pair[1])]
    chosen = (joined or likely or [_far_apart(rows, (starts[0], exits[0]), areas)])[0]
    if chosen[0] == chosen[1]:
        return None
    score = _fit_of_walls(sheet, its_walls, areas)
    score += (3 if all(marked) or chosen == ends.corners(rows) else 1.5) if joined else 0
    score += (2.5 if stated[0] == written else 1) if stated else 0
    # An end that is the only cell with its symbol needs no placing.
    placed = [None if its_cells == [cell] else cell for cell, its_cells in zip(chosen, marked, strict=True)]
    for symbol, meaning in meanings.items():
        if meaning in ("start", "exit") and sheet.counts.get(symbol, 0) > 1:
            meanings[symbol] = "open"
    return score, Reading(sheet, MAZE, meanings, *placed)


def _fit_of_walls(sheet: Sheet, its_walls: frozenset[str], areas: Areas | None) -> float:
    """A maze's walls look the part, make its border, and leave a floor of narrow passages that is all of a piece."""
    in_border = walls.share_of_border(sheet, its_walls)
    score = walls.likeness(sheet, its_walls) + 3 * in_border
    score += 1.5 if in_border > 0.85 and min(sheet.size) > 3 else 0
    score -= 3 if sum(map(sheet.counts.__getitem__, its_walls)) < 0.03 * len(sheet.text) else 0
    score -= 0.3 if len(its_walls) > 1 else 0
    if areas:
        floor = areas.sizes.total()
        score += 3 * areas.sizes[areas.largest()] / floor + areas.count_narrow() / floor
        # A few cells in an open field are obstacles, and not a way through a field of walls.
        score -= 2 if floor < 0.2 * len(sheet.text) and len(areas.sizes) > 1 else 0
    return score


def _meanings(
    sheet: Sheet, its_walls: frozenset[str], told: Meanings, has_start: bool
) -> tuple[Meanings, list[list[Cell]]]:
    """Also gives the cells that are marked as the start, and those that are marked as the exit."""
    meanings = walls.ground(sheet, its_walls)
    if "~" in meanings and "~" not in its_walls and len(meanings) > 4:
        meanings["~"] = "mud"
    if sheet.misfit:
        meanings[" "] = "wall"
    free = [symbol for symbol in sheet.counts if meanings[symbol] == "open" and symbol not in told]
    floor = [" "] if " " in free else [symbol for symbol in free[:1] if sheet.counts[symbol] > 1]
    most = max(4, len(sheet.text) // 25)
    rare = [symbol for symbol in free if symbol not in floor and sheet.counts[symbol] <= most]
    start, exit = marks.choose(sheet, rare, told, has_start)
    meanings |= {symbol: meaning for symbol, meaning in told.items() if symbol in meanings}
    meanings |= {symbol: meaning for symbol, meaning in ((start, "start"), (exit, "exit")) if symbol}
    cells = [
        list(dict.fromkeys([sheet.first(start), sheet.last(start)])) if start else [],
        list(dict.fromkeys([sheet.last(exit), sheet.first(exit)])) if exit else [],
    ]
    return meanings, cells


def _far_apart(rows: list[str], known: Ends, areas: Areas | None) -> tuple[Cell, Cell]:
    """With no better clue, the first open cell and the last, of those that can be reached."""
    anchor = known[0] or known[1]
    cells = areas.cells_of(areas.at(anchor) if anchor else areas.largest()) if areas else []
    if len(cells) < 2:
        text = "".join(rows).replace("m", "0").replace("e", "0").replace("~", "0")
        cells = [divmod(index, len(rows[0])) for index in (text.index("0"), text.rindex("0"))]
    first, last = cells[0], cells[-1]
    start = known[0] or (last if first == known[1] else first)
    return start, known[1] or (first if last == start else last)
