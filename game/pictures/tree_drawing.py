"""A search tree at a step. Its nodes are small boards where those fit, as in a textbook, and otherwise names."""

from typing import NamedTuple

from game.core.notation import Notation
from game.lab.tree_layout import Seat, Seating, TreeLayout
from game.lab.tree_narration import state_name
from game.lab.tree_timeline import TreeTimeline
from game.language import translate
from game.pictures.board import Board
from game.pictures.canvas import Canvas, Card, Pen
from game.pictures.rect import Rect
from game.pictures.style import Style

_SMALLEST_CELL, _USUAL_CELL, _LARGEST_CELL = 7.5, 10, 22
_NAME, _NARROWEST, _RIM = 12, 34, 3
_BETWEEN_LEAVES, _BETWEEN_LEVELS, _ROOM_FOR_A_LETTER = 4, 11, 11
_LONGEST_EDGE = 64
_PLAIN_NODE = 44, 22
_FEWEST_LEAVES, _FEWEST_LEVELS = 7, 4


class _Plan(NamedTuple):
    cell: float
    """The side of a cell in a node's board, or 0 if nodes have only their names."""
    is_whole: bool


class TreeDrawing:
    def __init__(self, timeline: TreeTimeline, notation: Notation, style: Style) -> None:
        self._timeline, self._tree, self._notation, self._style = timeline, timeline.tree, notation, style
        self._layout = TreeLayout(timeline.tree)
        self._board = Board(timeline.puzzle, style, without_outer_wall=True)

    def paint(self, canvas: Canvas, area: Rect, beat: int) -> int:
        """Returns how many nodes it drew."""
        step, current, plan = self._timeline.step_at(beat), self._timeline.node_at(beat), self._plan(area)
        if plan.is_whole:
            seating = self._layout.whole()
        else:
            seating = self._layout.around(current, step, *self._room(area, plan.cell))
        size = self._tree.size_at(step)
        places = {node: self._place(seat, seating, area, plan) for node, seat in seating.seats.items() if node < size}
        is_over = beat >= self._timeline.search_ends and self._timeline.result.moves is not None
        path = set(self._timeline.solution_nodes if is_over else self._tree.path_to(current))
        for node in sorted(places, key=path.__contains__):
            self._paint_edge(canvas, node, places, is_on_path=node in path)
        for node, place in places.items():
            card = self._style.cards.route if is_over and node in path else self._card(node, step)
            self._paint_node(canvas, node, place, self._style.cards.current if node == current else card, plan.cell)
            if seating.seats[node].has_more:
                below = Rect(place.left, place.bottom - 5, place.width, _BETWEEN_LEVELS)
                canvas.text("…", below, Pen(14, self._style.colours.muted, bold=True), "centre")
        return len(places)

    # Where the nodes go.

    def _plan(self, area: Rect) -> _Plan:
        """It is the same at every step, so that nothing changes its size in a film."""
        cell = float(_LARGEST_CELL)
        while cell >= _SMALLEST_CELL:
            if self._fits(area, cell, self._layout.leaves, self._layout.levels):
                return _Plan(cell, is_whole=True)
            cell -= 0.5
        if self._fits(area, 0, self._layout.leaves, self._layout.levels):
            return _Plan(0, is_whole=True)
        sizes = (
            cell for cell in (_USUAL_CELL, _SMALLEST_CELL) if self._fits(area, cell, _FEWEST_LEAVES, _FEWEST_LEVELS)
        )
        return _Plan(next(sizes, 0), is_whole=False)

    def _node_size(self, cell: float) -> tuple[float, float]:
        if not cell:
            return _PLAIN_NODE
        return max(self._board.columns * cell + 2 * _RIM, _NARROWEST), self._board.rows * cell + _NAME + _RIM + 1

    def _room(self, area: Rect, cell: float) -> tuple[int, int]:
        """For how many leaves and levels."""
        width, height = self._node_size(cell)
        return int(area.width // (width + _BETWEEN_LEAVES)), int(area.height // (height + _BETWEEN_LEVELS))

    def _fits(self, area: Rect, cell: float, leaves: int, levels: int) -> bool:
        most_leaves, most_levels = self._room(area, cell)
        return leaves <= most_leaves and levels <= most_levels

    def _place(self, seat: Seat, seating: Seating, area: Rect, plan: _Plan) -> Rect:
        width, height = self._node_size(plan.cell)
        across = min(area.width / seating.leaves, 2.4 * width)
        down = min((area.height - height - 4) / max(seating.levels - 1, 1), height + _LONGEST_EDGE)
        middle = area.centre[0] + (seat.across - (seating.leaves - 1) / 2) * across
        return Rect(middle - width / 2, area.top + seat.level * down, width, height)

    # What they look like.

    def _card(self, number: int, step: int) -> Card:
        node, cards = self._tree.nodes[number], self._style.cards
        if node.visited_at <= step:
            return cards.visited
        return cards.frontier if node.is_waiting(step) else cards.replaced

    def _paint_edge(self, canvas: Canvas, number: int, places: dict[int, Rect], is_on_path: bool) -> None:
        """From its parent, with the way of the move."""
        node, place, colours = self._tree.nodes[number], places[number], self._style.colours
        if node.parent is None:
            return
        colour, thickness = (colours.route, 2.5) if is_on_path else (colours.muted, 1)
        end = place.centre[0], place.top
        if node.parent not in places:
            canvas.line((end[0], end[1] - 8), end, colour, thickness)
            return
        start = places[node.parent].centre[0], places[node.parent].bottom
        canvas.line(start, end, colour, thickness)
        if end[1] - start[1] >= _ROOM_FOR_A_LETTER:
            # The letter stands on the side from which the line does not come.
            side = -1 if end[0] < start[0] - 1 else 1
            letter = Rect(end[0] + side * 9 - 8, end[1] - 11, 16, 10)
            canvas.text(translate(self._notation.way(node.move)), letter, Pen(9.5, colours.text), "centre")

    def _paint_node(self, canvas: Canvas, number: int, place: Rect, card: Card, cell: float) -> None:
        canvas.box(place, card, 4)
        ink = self._style.colours.ink
        if not cell:
            canvas.text(state_name(number), place.inset(3, 0), Pen(13, ink, bold=True), "centre")
            return
        name, rest = place.inset(_RIM, 0).cut_top(_NAME + 1)
        canvas.text(state_name(number), name._replace(top=name.top + 1), Pen(9.5, ink, bold=True), "centre")
        placed = self._board.paint(canvas, rest.cut_bottom(_RIM)[1])
        self._board.paint_pieces(canvas, placed, self._timeline.puzzle.pieces(self._tree.nodes[number].position))
