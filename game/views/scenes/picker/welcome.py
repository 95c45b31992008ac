"""What "My levels" shows until it has some."""

from arcade import Rect

from game.language import _
from game.views import theme
from game.views.actions import Action
from game.views.stage.look import load_look
from game.views.widgets.canvas import CENTRE
from game.views.widgets.controls import Controls
from game.views.widgets.layout import cut_bottom, cut_top, grid, inset
from game.views.widgets.screen import Handlers
from game.views.widgets.spots import Callback


def paint_welcome(ui: Controls, page: Rect, open_editor: Callback, handlers: Handlers) -> None:
    card = page.resize(640, 430)
    ui.card(card)
    picture, rest = cut_top(inset(card, 28), 190)
    title, rest = cut_top(rest, 48, 4)
    buttons, words = cut_bottom(rest, 50)
    ui.canvas.art(load_look("journey").art["scrapbook"], picture)
    ui.canvas.text(_("A place for your own levels"), title, theme.TITLE, bold=True, align=CENTRE)
    text = _("Nothing here yet. Open a file, drop one on this window, paste a level, or draw one in the editor.")
    ui.canvas.paragraph(text, words, colour=ui.palette.muted, centred=True)
    first, second, third = grid(buttons, 3, gap=12)
    ui.button(first, _("Editor"), open_editor, "edit", primary=True)
    ui.button(second, _("Open"), handlers[Action.OPEN], "folder")
    ui.button(third, _("Paste"), handlers[Action.PASTE], "paste")
