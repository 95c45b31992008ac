"""The card under the board, which says what a step did and why."""

from typing import NamedTuple

from arcade import Rect
from arcade.types import Color

from game.core.errors import Message
from game.core.result import Result
from game.language import _, sentence, translate
from game.views import theme
from game.views.theme import BODY, GAP, LABEL, MARGIN, SMALL
from game.views.widgets.canvas import Canvas, remembered
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_top, inset

HEIGHT = 88


class Commentary(NamedTuple):
    what: str
    why: str = ""
    colour: Color = theme.TEXT

    @classmethod
    def of_a_step(cls, what: Message, why: Message | None) -> "Commentary":
        return cls(translate(what), translate(why) if why else "")

    @classmethod
    def of_the_end(cls, result: Result, success: str, left_out: int) -> "Commentary":
        """`left_out` is how many of its steps were not recorded."""
        remark = ""
        if left_out:
            shown = result.visits - left_out
            remark = _("Only the first {shown} of its {count} steps were recorded.", shown=shown, count=result.visits)
        elif result.measure:
            remark = translate(_PROOFS[result.measure])
        return cls(sentence(result.why), remark, theme.BAD) if result.why else cls(success, remark, theme.GOOD)


_PROOFS = {
    "steps": Message("No route has fewer steps."),
    "cost": Message("No route costs less."),
    "moves": Message("No solution has fewer moves."),
}


def paint_commentary(ui: Controls, area: Rect, commentary: Commentary) -> None:
    card = inset(area, MARGIN, GAP)
    ui.card(card, ui.palette.bar)
    with ui.canvas.unhurried():
        _paint_words(ui.canvas, inset(card, 12, 3), commentary, ui.palette.muted)


@remembered
def _paint_words(canvas: Canvas, room: Rect, commentary: Commentary, muted: Color) -> None:
    """In the largest letters in which both parts fit."""
    what, why, colour = commentary
    for upper, lower in ((BODY, LABEL), (LABEL, SMALL), (SMALL, SMALL)):
        heights = canvas.paragraph_height(what, room.width, upper), canvas.paragraph_height(why, room.width, lower)
        if sum(heights) <= room.height:
            break
    first, second = cut_top(room.resize(height=min(sum(heights), room.height)), min(heights[0], room.height))
    canvas.paragraph(what, first, upper, colour, centred=True)
    if second.height > lower:
        canvas.paragraph(why, second, lower, muted, centred=True)
