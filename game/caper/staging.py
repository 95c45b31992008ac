"""What there is to see of a caper: its tiles, its pieces and their poses, and what moves between two positions."""

from game.caper import moves
from game.caper.layout import FLOOR, HOLE, NOWHERE, SYMBOLS, WALL, WATER, Layout, Position
from game.core.puzzle import Step, backwards
from game.core.terrain import COMMON_TILES, Piece, Terrain, outlined

TILES = (*COMMON_TILES, "water", "hole", "plate_1", "plate_2")
TILE_OF = {WALL: "wall", WATER: "water", HOLE: "hole", "1": "plate_1", "2": "plate_2"}
"""Any other symbol stands on plain floor."""
GATE_OF = {"A": "gate_1", "B": "gate_2"}

_POUNCE_BEATS, _FRIGHT_BEATS = 2, 4


def terrain(layout: Layout) -> Terrain:
    """Floor that is walled off from everything, such as the spaces that indent a row, is left out."""
    inside = _inside(layout)
    names = (TILE_OF.get(symbol, "floor") if cell in inside else "wall" for cell, symbol in enumerate(layout.ground))
    return outlined(Terrain(layout.stride, bytes(map(TILES.index, names)), TILES))


def _inside(layout: Layout) -> set[int]:
    """The cells that are more than plain floor, and the floor that joins them."""
    queue = [cell for symbol in set(SYMBOLS) - {WALL, FLOOR} for cell in layout.cells_of(symbol)]
    inside = set(queue)
    for cell in queue:
        for offset in layout.offsets.values():
            if layout.ground[cell + offset] != WALL and cell + offset not in inside:
                inside.add(cell + offset)
                queue.append(cell + offset)
    return inside


def pieces(layout: Layout, position: Position) -> list[Piece]:
    return [
        *(Piece("crate", cell, "sunk") for cell in position.bridges),
        *_gates(layout, position),
        Piece("cheese", layout.cheese),
        *(Piece("crate", cell) for cell in position.crates),
        *_characters(layout, position),
    ]


def _gates(layout: Layout, position: Position) -> list[Piece]:
    """One that would shut stays half open for as long as something is in it."""
    gates, characters = [], (position.mouse, position.android, position.cat)
    is_open = {symbol: layout.is_open(symbol, position) for symbol in GATE_OF}
    for cell in layout.gates:
        symbol = layout.ground[cell]
        pose = "half" if cell in characters or cell in position.crates else ""
        gates.append(Piece(GATE_OF[symbol], cell, "open" if is_open[symbol] else pose))
    return gates


def _characters(layout: Layout, position: Position) -> list[Piece]:
    mouse_pose = cat_pose = ""
    if moves.is_caught(position):
        mouse_pose, cat_pose = "fright", "pounce"
    elif layout.ground[position.mouse] == HOLE:
        mouse_pose = "hidden"
    characters = [
        Piece("mouse", position.mouse, mouse_pose),
        Piece("android", position.android),
        Piece("cat", position.cat, cat_pose),
    ]
    return [piece for piece in characters if piece.cell != NOWHERE]


def step_between(layout: Layout, before: Position, after: Position, move: str) -> Step:
    """`move` is empty for a step of the cat alone."""
    characters = zip(_characters(layout, before), _characters(layout, after), strict=True)
    gates = zip(_gates(layout, before), _gates(layout, after), strict=True)
    changed_gates = [(was, now) for was, now in gates if was != now]
    moved = [(was, now) for was, now in characters if was != now] + changed_gates
    if before.crates != after.crates:
        beyond = after.android + layout.offsets[moves.DIRECTION_OF[move]]
        pose = "sunk" if before.bridges != after.bridges else ""
        moved.append((Piece("crate", after.android), Piece("crate", beyond, pose)))
        move = move.upper()
    return Step(after, move, _event(layout, before, after, bool(changed_gates)), tuple(moved))


def _event(layout: Layout, before: Position, after: Position, has_gate_moved: bool) -> str:
    """The most striking of the things that happened."""
    if after.mouse == layout.cheese:
        return "eat"
    if before.bridges != after.bridges:
        return "sink"
    if has_gate_moved:
        return "gate"
    if before.crates != after.crates:
        return "push"
    is_cat_alone = (before.mouse, before.android) == (after.mouse, after.android)
    return "prowl" if is_cat_alone else "walk"


def mouse_and_cat(layout: Layout, position: Position, move: str) -> list[Step]:
    """The mouse's step, and then each of the cat's. If the cat pounces, all of them are taken back."""
    moved = moves.mouse_step(layout, position, move)
    if moved is None or position.mouse == layout.cheese:
        return []
    steps = [step_between(layout, position, moved, move)]
    for chased in moves.chase(layout, moved):
        steps.append(step_between(layout, steps[-1].after, chased, ""))
    last = steps[-1]
    if not moves.is_caught(last.after):
        return steps
    steps[-1] = last._replace(event="pounce", cost=_POUNCE_BEATS)
    fright = Step(last.after, "", "wait", (), cost=_FRIGHT_BEATS)
    return [*steps, fright, *backwards(position, steps)]
