"""The top of the lab's panel: which solver this is, and its pseudocode with the current line lit."""

from collections.abc import Sequence
from typing import Any

from arcade import Rect
from arcade.types import Color

from game import solvers
from game.lab.contest import Contest
from game.lab.pseudocode import Listing, Part
from game.language import _, translate
from game.views import theme
from game.views.actions import Action
from game.views.keymap import Keymap
from game.views.theme import GAP, LABEL, SMALL
from game.views.widgets.canvas import RIGHT, Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_left, cut_top, grid, inset
from game.views.widgets.screen import Handlers

WIDTH = 300
_LINE, _INDENT = 20, 12


class SolverPanel:
    def __init__(self, contest: Contest[Any, Any], built_in: Sequence[str], asked_for: str | None) -> None:
        self._contest = contest
        self.chosen = [asked_for] if asked_for else []
        """What the user asked for by name, which the next level keeps."""
        self._names = list(dict.fromkeys([*built_in, *self.chosen]))

    def handlers(self) -> Handlers:
        return {Action.SOLVER: lambda: self._change(1), Action.SOLVER_BACK: lambda: self._change(-1)}

    def _change(self, by: int) -> None:
        at = self._names.index(self._contest.entrants[0].solver)
        self.chosen = [self._names[(at + by) % len(self._names)]]
        self._contest.start(self.chosen)

    def paint(self, ui: Controls, area: Rect, keymap: Keymap) -> Rect:
        """Returns the rest of the panel."""
        entrant = self._contest.entrants[0]
        ui.panel(area)
        chooser, rest = cut_top(inset(area, 14, 12), 48, GAP)
        ui.stepper(chooser, "solver", entrant.name, self._change, keymap.labels(Action.SOLVER))
        summary = translate(solvers.summary(self._contest.puzzle.kind, entrant.solver))
        about, rest = cut_top(rest, ui.canvas.paragraph_height(summary, rest.width, SMALL), GAP)
        ui.canvas.paragraph(summary, about, SMALL, ui.palette.muted)
        return rest


def paint_listing(ui: Controls, area: Rect, listing: Listing, parts: Sequence[Part], lit: Part | None) -> Rect:
    """The lines that the step has run are bright, and the one that it is at is lit. Returns the rest of the area."""
    box, rest = cut_top(area, len(listing) * _LINE + GAP, GAP)
    ui.canvas.rectangle(box, ui.palette.bar, 7)
    for line, place in zip(listing, grid(inset(box, 4), 1, len(listing)), strict=True):
        colour = theme.TEXT if line.part in parts else theme.faded(ui.palette.muted, 0.8)
        _paint_line(ui.canvas, place, translate(line.words), line.indent, colour, line.part is lit)
    return rest


@remembered
def _paint_line(canvas: Canvas, place: Rect, words: str, indent: int, colour: Color, is_lit: bool) -> None:
    if is_lit:
        canvas.rectangle(place, theme.ACCENT, 5)
    canvas.text(words, cut_left(place, 5 + indent * _INDENT)[1], SMALL, theme.INK if is_lit else colour)


def paint_tally(ui: Controls, area: Rect, visits: int, different: int) -> Rect:
    """For a user's own solver, in place of pseudocode. Returns the rest of the area."""
    box, rest = cut_top(area, 3 * 24 + GAP, GAP)
    ui.canvas.rectangle(box, ui.palette.bar, 7)
    repeats = visits - different
    counts = (
        (_("Visits"), visits, theme.TEXT),
        (_("First visits"), different, theme.TEXT),
        (_("Repeated visits"), repeats, theme.BAD if repeats else theme.TEXT),
    )
    for (label, count, colour), place in zip(counts, grid(inset(box, 10, 4), 1, 3), strict=True):
        ui.canvas.text(label, place, LABEL, colour)
        ui.canvas.number(count, place, LABEL, colour, bold=True, align=RIGHT)
    return rest
