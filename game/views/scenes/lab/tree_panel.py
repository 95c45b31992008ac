"""The search tree as it grows: all of it where it fits, and otherwise the part around the current state."""

from typing import NamedTuple

from arcade import LRBT, XYWH, Rect
from arcade.types import Color, Point2

from game.lab.tree_layout import Seating, TreeLayout
from game.lab.tree_narration import TreeNarrator
from game.lab.tree_timeline import TreeTimeline
from game.language import _, translate
from game.search.tree import NEVER
from game.views import theme
from game.views.scenes.lab.miniatures import Miniatures
from game.views.stage.look import Look
from game.views.theme import SMALL
from game.views.widgets.canvas import CENTRE, RIGHT, Canvas, remembered
from game.views.widgets.chips import chip
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_top, inset

VISITED, WAITING, PATH = Color(96, 165, 245), Color(255, 150, 46), Color(255, 84, 132)
_SMALLEST_PITCH, _PITCH_OF_A_PART, _LARGEST_PITCH = 19, 46, 84
"""From one leaf to the next, in units."""
_LEVEL_BY_PITCH = 1.5
_SMALLEST_LETTERED = 26


class _Plan(NamedTuple):
    """Where the nodes are on the screen."""

    places: dict[int, Point2]
    seating: Seating
    pitch: float
    grows_down: bool
    """Otherwise it grows to the right."""


class TreePanel:
    def __init__(self, timeline: TreeTimeline, narrator: TreeNarrator, look: Look) -> None:
        self._timeline, self._tree, self._narrator, self._look = timeline, timeline.tree, narrator, look
        self._layout, self._miniatures = TreeLayout(timeline.tree), Miniatures(timeline.puzzle, look)
        self._area = XYWH(0, 0, 0, 0)

    def paint(self, ui: Controls, area: Rect, beat: int) -> None:
        title, self._area = cut_top(inset(area, 12, 6), 30)
        ui.canvas.text(_("Search tree"), title, bold=True)
        with ui.canvas.unhurried():
            ui.caption(title, self._caption(beat), RIGHT)
        _paint_tree(ui.canvas, self, self._area, beat)

    def _caption(self, beat: int) -> str:
        count = self._tree.size_at(self._timeline.step_at(beat))
        if self._pitch_of_the_whole()[0] >= _SMALLEST_PITCH:
            return _("States: {count}", count=count)
        return _("States: {count}. The nearest are shown.", count=count)

    def place_of(self, node: int, beat: int) -> Point2:
        return self._plan(beat).places[node]

    def step_of_node_at(self, point: Point2, beat: int) -> int | None:
        """The step that visits it, or else the one that added it."""
        plan = self._plan(beat)
        for number, (x, y) in plan.places.items():
            if max(abs(x - point[0]), abs(y - point[1])) <= plan.pitch / 2:
                node = self._tree.nodes[number]
                return node.added_at if node.visited_at == NEVER else node.visited_at
        return None

    def _pitch_of_the_whole(self) -> tuple[float, bool]:
        (width, height), leaves, depth = self._area.size, self._layout.leaves, self._layout.levels * _LEVEL_BY_PITCH
        downwards, sideways = min(width / leaves, height / depth), min(height / leaves, width / depth)
        return (downwards, True) if downwards >= sideways * 0.9 else (sideways, False)

    def _plan(self, beat: int) -> _Plan:
        area, step, (pitch, grows_down) = self._area, self._timeline.step_at(beat), self._pitch_of_the_whole()
        if pitch >= _SMALLEST_PITCH:
            seating, pitch = self._layout.whole(), min(pitch, _LARGEST_PITCH)
            levels = seating.levels
        else:
            pitch, grows_down = _PITCH_OF_A_PART, True
            levels = int(area.height / pitch / _LEVEL_BY_PITCH)
            seating = self._layout.around(self._timeline.node_at(beat), step, int(area.width / pitch), levels)
        across, along = area.size if grows_down else (area.height, area.width)
        spacing, level = min(across / seating.leaves, 1.6 * pitch), min(along / levels, 2.2 * pitch)
        places: dict[int, Point2] = {}
        for number, seat in seating.seats.items():
            if number < self._tree.size_at(step):
                aside, deep = (seat.across - (seating.leaves - 1) / 2) * spacing, (seat.level + 0.5) * level
                places[number] = (area.x + aside, area.top - deep) if grows_down else (area.left + deep, area.y - aside)
        return _Plan(places, seating, pitch, grows_down)

    def paint_nodes(self, canvas: Canvas, beat: int) -> None:
        plan, tree, timeline = self._plan(beat), self._tree, self._timeline
        step, current = timeline.step_at(beat), timeline.node_at(beat)
        is_solved = beat >= timeline.search_ends and timeline.result.moves is not None
        on_path = set(timeline.solution_nodes if is_solved else tree.path_to(current))
        # The path is drawn last, since siblings share a part of their lines.
        for number in sorted(plan.places, key=on_path.__contains__):
            self._paint_branch(canvas, plan, number, number in on_path and tree.nodes[number].parent in on_path)
        for number in plan.places:
            node = tree.nodes[number]
            colour = VISITED if node.visited_at <= step else self._look.palette.lit
            if node.is_waiting(step):
                colour = WAITING
            self._paint_node(canvas, plan, number, colour, number == current)

    def _paint_branch(self, canvas: Canvas, plan: _Plan, number: int, is_lit: bool) -> None:
        """From its parent, with a corner halfway. A stub stands for a parent or for children that are not shown."""
        node, (x, y), stub = self._tree.nodes[number], plan.places[number], plan.pitch * 0.68
        colour, width = (PATH, 3) if is_lit else (self._look.palette.lit, 1.6)
        if plan.seating.seats[number].has_more:
            _line(canvas, [(x, y), (x, y - stub)], self._look.palette.lit, 1.6)
        if node.parent is None:
            return
        from_x, from_y = plan.places.get(node.parent, (x, y + stub))
        if plan.grows_down:
            corner = from_y + (y - from_y) * 0.46
            _line(canvas, [(from_x, from_y), (from_x, corner), (x, corner), (x, y)], colour, width)
            letter = XYWH(x + 9, (corner + y + plan.pitch * 0.44) / 2, 16, 12)
        else:
            corner = from_x + (x - from_x) * 0.42
            _line(canvas, [(from_x, from_y), (corner, from_y), (corner, y), (x, y)], colour, width)
            letter = XYWH((corner + x - plan.pitch * 0.44) / 2, y + 8, 16, 12)
        if plan.pitch >= _SMALLEST_LETTERED and node.parent in plan.places:
            ink = theme.ACCENT if node.move.isupper() else self._look.palette.muted
            canvas.text(translate(self._narrator.notation.way(node.move)), letter, 11, ink, bold=True, align=CENTRE)

    def _paint_node(self, canvas: Canvas, plan: _Plan, number: int, colour: Color, is_current: bool) -> None:
        """A small board with its number under it, or where that would be too small, the number alone."""
        side, miniatures = plan.pitch * 0.92, self._miniatures
        label = min(max(side * 0.26, 10), 16)
        # Where siblings stand one under another, they must not touch.
        tallest = side * 1.14 if plan.grows_down else plan.pitch - 2
        pixels = miniatures.cell_pixels((side - 4) * canvas.scale, (tallest - label - 4) * canvas.scale)
        width, height = (count * pixels / canvas.scale for count in (miniatures.columns, miniatures.rows))
        size = (max(width + 4, side * 0.7), height + label + 4) if pixels else (side, side * 0.72)
        box = XYWH(*plan.places[number], *size)
        if is_current:
            chip(canvas, inset(box, -3), theme.WHITE, 7)
        # Those that wait differ in shape too.
        chip(canvas, box, PATH if is_current else colour, box.height / 2 if colour is WAITING and not pixels else 4)
        if pixels:
            picture, box = cut_top(inset(box, 0, 2).move(dy=-0.5), height)
            canvas.picture(miniatures.texture(self._tree.nodes[number].position, pixels), picture)
        figures = min(label if pixels else side * 0.5, box.width * 1.45 / len(str(number)), SMALL + 2)
        canvas.number(number, box, figures, theme.INK, bold=True, align=CENTRE)


@remembered
def _paint_tree(canvas: Canvas, panel: TreePanel, area: Rect, beat: int) -> None:
    panel.paint_nodes(canvas, beat)


def _line(canvas: Canvas, corners: list[Point2], colour: Color, width: float) -> None:
    """Of level and upright stretches, which stay sharp."""
    half = max(round(width * canvas.scale), 1) / canvas.scale / 2
    for (x, y), (to_x, to_y) in zip(corners, corners[1:], strict=False):
        stretch = LRBT(min(x, to_x) - half, max(x, to_x) + half, min(y, to_y) - half, max(y, to_y) + half)
        canvas.rectangle(stretch, colour, 0)
