"""The card that holds the open pack: its name and its tools, over the grid of its levels."""

from arcade import Rect

from game.language import _, sentence, translate
from game.play.playlist import pack_name
from game.views import theme
from game.views.actions import Action
from game.views.keymap import Keymap
from game.views.scenes.picker.shelf import Shelf
from game.views.theme import GAP, MARGIN
from game.views.widgets.bars import joined
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_right, cut_top, inset
from game.views.widgets.screen import Handlers


def paint_page(ui: Controls, card: Rect, shelf: Shelf, keymap: Keymap, handlers: Handlers) -> Rect:
    """Returns the room for the levels."""
    canvas, pack = ui.canvas, shelf.pack
    ui.card(card)
    heading, rest = cut_top(inset(card, GAP), 64)
    heading = inset(heading, 13, 5)
    for action, icon, label in (
        (Action.REMOVE, "close", _("Remove")),
        (Action.LOOK, "look", _("Look")),
        (Action.READING, "search", _("Symbols")),
    ):
        if action in handlers:
            place, heading = cut_right(heading, ui.tool_width(label, keymap.label(action)), GAP)
            ui.tool(place, icon, label, keymap.label(action), handlers[action])
    upper, lower = cut_top(heading, 32)
    facts = joined([_("Levels: {count}", count=len(shelf.levels)), translate(pack.about)])
    canvas.text(pack_name(pack), upper, theme.HEADING, bold=True)
    canvas.text(_("Reading the file…") if shelf.reader.is_busy else facts, lower, theme.LABEL, ui.palette.muted)
    if pack.problem:
        advice = _("The game has a guess: press {button} to see it.", button=_("Symbols")) if pack.has_guess else ""
        canvas.paragraph(f"{sentence(pack.problem)}\n{advice}".strip(), inset(rest, MARGIN), colour=theme.BAD)
    return rest
