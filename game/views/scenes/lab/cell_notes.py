"""What the lab writes on a maze's cells, and the story of the one that was picked."""

from functools import lru_cache
from typing import NamedTuple

from arcade import LBWH, Rect

from game.core.slices import Chore
from game.lab.cell_notes import Note, note_on
from game.lab.lineage import Lineage
from game.lab.narration import Narrator
from game.lab.timeline import Timeline
from game.language import _, translate
from game.maze.rules import Maze
from game.views import images, theme
from game.views.stage.places import ANGLES, Block
from game.views.stage.stage import Stage
from game.views.theme import GAP, LABEL, MARGIN
from game.views.widgets.canvas import CENTRE, Canvas, remembered
from game.views.widgets.chips import chip
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_top, inset

SMALLEST_TILE = 20
"""In units. On a smaller one, nothing could be read."""
_STORY_WIDTH, _TAGS_A_BATCH = 310, 16
_FROM_ITS_ADDING = (Note.DISTANCE, Note.PARENT)
"""A cell has these while it is still waiting."""


class _Tag(NamedTuple):
    place: tuple[int, int]
    """Its row and column, with the frame counted."""
    value: int | str
    is_aside: bool
    is_round: bool
    """It covers the mark of the frontier, so it must differ in shape itself."""
    is_alarming: bool


class CellNotes:
    """For one search on its stage."""

    def __init__(self, maze: Maze, stage: Stage) -> None:
        self._maze, self._stage = maze, stage
        self._lineage: Lineage | None = None
        self._chore: Chore[None] | None = None
        self._batches = lru_cache(1)(_batches)

    def prepare(self, timeline: Timeline | None) -> bool:
        """Call it every frame while notes or a story are wanted. Returns whether they have just become ready."""
        if timeline is None:
            self._lineage = self._chore = None
            return False
        if not self._lineage or self._lineage.timeline is not timeline:
            self._lineage = Lineage(self._maze, timeline)
            self._chore = Chore(self._lineage.work_out(), lambda _nothing: None)
        if not self._chore or self._chore.done:
            return False
        self._chore.advance()
        return self._chore.done

    def _ready_for(self, timeline: Timeline) -> Lineage | None:
        is_ready = self._lineage and self._lineage.timeline is timeline and self._chore and self._chore.done
        return self._lineage if is_ready else None

    def paint(self, canvas: Canvas, view: Rect, timeline: Timeline, beat: int, note: Note) -> None:
        lineage, stage = self._ready_for(timeline), self._stage
        if not lineage or note is Note.NONE or stage.tile < SMALLEST_TILE:
            return
        with canvas.clipped(view):
            for batch in self._batches(lineage, stage.in_view(), beat, note):
                _paint_batch(canvas, stage.rect_of(stage.centre_of(0)), batch)

    def paint_story(
        self, ui: Controls, view: Rect, timeline: Timeline, beat: int, cell: int, narrator: Narrator
    ) -> None:
        """On a card in the corner that is farthest from the cell, so that its neighbours stay in sight."""
        canvas, lineage, stage = ui.canvas, self._ready_for(timeline), self._stage
        lines = map(translate, lineage.story(cell, beat, narrator)) if lineage else [_("Searching…")]
        text = "\n".join(lines)
        height = canvas.paragraph_height(text, _STORY_WIDTH - 2 * MARGIN, LABEL) + 30 + 2 * 10
        at = stage.rect_of(stage.centre_of(cell))
        left = view.right - MARGIN - _STORY_WIDTH if at.x < view.x else view.left + MARGIN
        card = LBWH(left, view.top - GAP - height if at.y < view.y else view.bottom, _STORY_WIDTH, height)
        canvas.new_layer()
        ui.card(card, ui.palette.bar)
        title, body = cut_top(inset(card, MARGIN, 10), 28)
        canvas.text(_("Cell {cell}", cell=narrator.name(cell)), title, colour=theme.ACCENT, bold=True)
        canvas.paragraph(text, body, LABEL)


def _batches(lineage: Lineage, block: Block, beat: int, note: Note) -> list[tuple[_Tag, ...]]:
    """The tags in view, with the newest last. From one beat to the next most batches stay as they were painted."""
    maze, timeline = lineage.maze, lineage.timeline
    step, reached_at = timeline.step_at(beat), timeline.added_at if note in _FROM_ITS_ADDING else timeline.visited_at
    # The mouse and the cheese stay in sight.
    taken = {timeline.mouse_at(beat), timeline.mouse_at(beat + 1), maze.exit}
    cells = [cell for cell in block.cells(maze.stride) if reached_at[cell] <= beat or cell == maze.start]
    tags = []
    for cell in sorted(cells, key=lambda cell: 0 if cell == maze.start else reached_at[cell]):
        if (value := note_on(cell, note, lineage, step)) is not None:
            is_waiting, is_repeated = timeline.visited_at[cell] > beat, note is Note.VISITS and value != 1
            tags.append(_Tag(divmod(cell, maze.stride), value, cell in taken, is_waiting, is_repeated))
    return [tuple(tags[first : first + _TAGS_A_BATCH]) for first in range(0, len(tags), _TAGS_A_BATCH)]


@remembered
def _paint_batch(canvas: Canvas, first_cell: Rect, batch: tuple[_Tag, ...]) -> None:
    for tag in batch:
        _paint_tag(canvas, first_cell, tag)


def _paint_tag(canvas: Canvas, first_cell: Rect, note: _Tag) -> None:
    (row, column), value, is_aside, is_round, is_alarming = note
    tile = first_cell.width
    cell = first_cell.move(column * tile, -row * tile)
    if is_aside:
        cell = cell.resize(tile * 0.62, tile * 0.62).move(tile * 0.3, tile * 0.3)
    side, digits = cell.width * 0.6, 1 if isinstance(value, str) else len(str(value))
    size = min(side * 0.72, cell.width * 1.4 / digits, 24)
    tag = cell.resize(min(max(side, size * 0.62 * digits + 5), cell.width), side)
    chip(canvas, tag, theme.BAD if is_alarming else theme.TEXT, side * (0.5 if is_round else 0.2))
    if isinstance(value, str):
        arrow = images.turned(images.icon("up"), max(round(side * 0.85 * canvas.scale), 1), ANGLES[value])
        canvas.picture(arrow, tag, theme.INK)
    else:
        canvas.number(value, tag, size, theme.INK, bold=True, align=CENTRE)
