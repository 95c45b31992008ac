"""A search over states at a beat: the current state, its successors, the frontier and the tree."""

from functools import partial

from game.core.errors import Message
from game.core.level import Level
from game.kinds import KINDS
from game.lab.reasons import container_name
from game.lab.tree_narration import TreeNarrator, state_name
from game.lab.tree_timeline import TreeTimeline
from game.language import _, translate
from game.pictures.board import Board
from game.pictures.canvas import Pen
from game.pictures.page import GAP, Item, Key, Page
from game.pictures.plan import paint_moves, told
from game.pictures.rect import Rect
from game.pictures.subject import Search
from game.pictures.tree_drawing import TreeDrawing
from game.search.tree import NEVER

_LEFT, _WIDE_LEFT, _RIGHT = 300, 380, 176
_MOST_MOVES_ON_TWO_LINES = 4
_TALLEST_SUCCESSOR, _MOST_FOR_SUCCESSORS, _NARROW_ROW = 37, 200, 21
_SIGNS = {"added": "+", "pruned": "\N{MINUS SIGN}", "illegal": "\N{MULTIPLICATION SIGN}"}


class StateSearch(Search):
    is_detailed = True

    def __init__(self, level: Level, board: Board, timeline: TreeTimeline) -> None:
        super().__init__(level, board, timeline.result)
        self._timeline, self._tree = timeline, timeline.tree
        self._notation = KINDS[level.kind].notation(level.puzzle)
        self._narrator = TreeNarrator(self._notation, timeline.tree, timeline.result)
        self._drawing = TreeDrawing(timeline, self._notation, self.style)
        self._has_replaced = any(node.replaced_at != NEVER for node in timeline.tree.nodes)
        self.last_step, self.last_beat, self.left_out = timeline.search_ends, timeline.last_beat, timeline.tree.left_out

    def step_at(self, beat: int) -> int:
        return self._timeline.step_at(beat)

    def visited_by(self, step: int) -> int:
        return self._narrator.visited_by(step)

    def what(self, beat: int) -> Message:
        made = self._timeline.moves_made(beat)
        return told(self._timeline.solution, made) if made else self._narrator.what(self.step_at(beat))

    def why(self, beat: int) -> Message | None:
        return None if self._timeline.moves_made(beat) else self._narrator.why(self.step_at(beat))

    def paint(self, page: Page, beat: int) -> None:
        legend, step = page.take_legend(), self.step_at(beat)
        self.paint_words(page, beat)
        moves = len(self.level.puzzle.letters)
        left, rest = page.rest.cut_left(_LEFT if moves <= _MOST_MOVES_ON_TWO_LINES else _WIDE_LEFT, GAP)
        right, middle = rest.cut_right(_RIGHT, GAP)
        successors, board = left.cut_bottom(min(moves * _TALLEST_SUCCESSOR, _MOST_FOR_SUCCESSORS) + 44, 10)
        self.paint_board(page, board, beat)
        if self.is_over(beat) and self._timeline.moves:
            paint_moves(page, successors, self._timeline.solution, self._timeline.moves_made(beat), _NARROW_ROW)
        else:
            self._paint_successors(page, successors, step)
        self._paint_frontier(page, right, step)
        drawn = self._drawing.paint(page.canvas, middle, beat)
        page.legend(legend, self._keys(page), self._remark(drawn, self._tree.size_at(step)))

    def paint_board(self, page: Page, area: Rect, beat: int) -> list[Key]:
        made, position = self._timeline.moves_made(beat), self._timeline.position_at(beat)
        if made:
            names = self._timeline.solution.after(made).piece_names
        else:
            names = self._narrator.piece_names(self._timeline.node_at(beat))
        pieces = self.level.puzzle.pieces(position)
        self.board.paint_position(page.canvas, area, pieces, self._notation.cell_names(), names)
        return []

    def _paint_successors(self, page: Page, place: Rect, step: int) -> None:
        rest = page.panel(place, _("Successors of {state}", state=state_name(self._tree.current[step])), "", "")
        successors, colours = self._narrator.successors(step), self.colours
        if not successors:
            page.canvas.text(_("It has not been expanded."), rest.cut_top(26)[0], Pen(14, colours.muted))
            return
        height = rest.height / len(successors)
        for operator, verdict, reason in successors:
            row, rest = rest.cut_top(height)
            sign, row = row.cut_left(14, 6)
            colour = {"added": colours.good, "pruned": colours.text, "illegal": colours.muted}[verdict]
            page.canvas.text(_SIGNS[verdict], sign, Pen(18, colour, bold=True), "centre")
            pen = Pen(14, colour, bold=verdict == "added")
            if len(successors) <= _MOST_MOVES_ON_TWO_LINES:
                first, second = row.inset(0, 2).cut_top(height / 2 - 2)
            else:
                first, second = row.cut_left(page.canvas.width_of(translate(operator), pen) + 1, 10)
            page.canvas.text(translate(operator), first, pen)
            page.canvas.text(translate(reason), second, Pen(13, colour if verdict == "added" else colours.muted))

    def _paint_frontier(self, page: Page, place: Rect, step: int) -> None:
        narrator, nodes = self._narrator, self._tree.nodes
        name, order = container_name(self._tree.frontier, self.result.solver)
        inside = page.panel(place, translate(name), str(narrator.frontier_size(step)), translate(order))
        items = (
            Item(state_name(node), narrator.rank(node) or f"g = {nodes[node].depth}", nodes[node].added_at == step)
            for node in narrator.waiting(step)
        )
        page.rows(inside, items, narrator.frontier_size(step))

    def _keys(self, page: Page) -> list[Key]:
        cards = self.style.cards
        samples = [
            (cards.current, Message("Current")),
            (cards.visited, Message("Visited")),
            (cards.frontier, Message("Frontier")),
            *([(cards.replaced, Message("Replaced"))] if self._has_replaced else []),
            (cards.route, Message("Solution")),
            (cards.new_entry, Message("Just added")),
        ]
        return [Key(partial(page.canvas.box, card=card, radius=4), words) for card, words in samples]

    def _remark(self, drawn: int, size: int) -> str:
        remarks = [_("Nodes shown: {shown} of {count}.", shown=drawn, count=size)] if drawn < size else []
        if self.left_out:
            remarks.append(_("Only the first {count} steps were recorded.", count=self.last_step))
        return " ".join(remarks)
