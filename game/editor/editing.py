"""Strokes, undo and redo in the editor."""

from game.core.grid import Cell
from game.editor.draft import Draft


def line(start: Cell, end: Cell) -> list[Cell]:
    """The cells after `start` on the way to `end`. Each shares a side with the last, so a wall has no gaps."""
    (row, column), cells = start, []
    down, across = end[0] - row, end[1] - column
    while (row, column) != end:
        # Go down if the straight line leaves this cell by its bottom sooner than by its side.
        if (2 * abs(row - start[0]) + 1) * abs(across) < (2 * abs(column - start[1]) + 1) * abs(down):
            row += 1 if down > 0 else -1
        else:
            column += 1 if across > 0 else -1
        cells.append((row, column))
    return cells


class Editing:
    def __init__(self, draft: Draft, is_saved: bool = True) -> None:
        self.draft = draft
        self.saved = draft if is_saved else None
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._stroke: tuple[str, Draft, Cell] | None = None

    @property
    def is_unsaved(self) -> bool:
        return self.draft != self.saved

    @property
    def is_in_a_stroke(self) -> bool:
        return self._stroke is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, draft: Draft) -> None:
        self.end_stroke()
        before, self.draft = self.draft, draft
        self._record(before)

    def begin_stroke(self, brush: str, cell: Cell) -> None:
        """A stroke that begins on a piece of which there is one, such as the mouse, drags it."""
        self.end_stroke()
        drawing = self.draft.drawing
        if self.draft.contains(cell) and not drawing.brush(brush).goes_under:
            symbol = self.draft.rows[cell[0]][cell[1]]
            brush = next((name for name, other in drawing.brushes.items() if symbol in other.lifts), brush)
        self._stroke = brush, self.draft, cell
        self.draft = self.draft.painted(brush, [cell])

    def extend_stroke(self, cell: Cell) -> None:
        if not self._stroke or cell == self._stroke[2]:
            return
        brush, before, last = self._stroke
        self._stroke = brush, before, cell
        if not before.drawing.brush(brush).lifts:
            self.draft = self.draft.painted(brush, line(last, cell))
        elif before.contains(cell) and before.drawing.symbols[before.rows[cell[0]][cell[1]]].tile != "wall":
            # Starting from the board as it was, a dragged piece leaves no mark on what it passes over.
            self.draft = before.painted(brush, [cell])

    def end_stroke(self) -> None:
        if self._stroke:
            before, self._stroke = self._stroke[1], None
            self._record(before)

    def _record(self, before: Draft) -> None:
        if before != self.draft:
            self._past.append(before)
            self._future.clear()

    def undo(self) -> None:
        self._shift(self._past, self._future)

    def redo(self) -> None:
        self._shift(self._future, self._past)

    def _shift(self, source: list[Draft], target: list[Draft]) -> None:
        self.end_stroke()
        if source:
            target.append(self.draft)
            self.draft = source.pop()
