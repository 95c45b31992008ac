"""The list of actions, in which the key of each can be changed."""

from functools import partial

from arcade import Rect

from game.core.errors import Message
from game.language import _, translate
from game.views import theme
from game.views.actions import Action
from game.views.chords import Chord
from game.views.shell.page import Page
from game.views.shell.window import GameWindow
from game.views.widgets import key_caps
from game.views.widgets.canvas import RIGHT
from game.views.widgets.dialog import Button, Dialog
from game.views.widgets.layout import cut_right, inset
from game.views.widgets.screen import Handlers
from game.views.widgets.scroller import Scroller
from game.views.widgets.spots import Spot

_WIDTH = 780


class KeysScene(Page):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._entries = window.keymap.rebindable()
        self._list = Scroller(48)
        self._selected = 0

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        del handlers[Action.SETTINGS]
        handlers |= self._list.handlers(lambda by: self._select(self._selected + by))
        handlers[Action.ACCEPT] = partial(self._listen, self._selected)
        if not self.window.keymap.is_default:
            handlers[Action.REMOVE] = self._ask_to_reset
        return handlers

    def _select(self, index: int) -> None:
        self._selected = min(max(index, 0), len(self._entries) - 1)
        self._list.reveal(self._selected)

    def _listen(self, index: int) -> None:
        self._select(index)
        self.window.keyboard.capture(lambda chord: self.attempt(partial(self._rebind, chord)))

    def _rebind(self, chord: Chord | None) -> None:
        if chord and (news := self.window.keymap.rebind(self._entries[self._selected][0], chord)):
            self.window.tell(news)

    def _ask_to_reset(self) -> None:
        buttons = [Button(_("Cancel")), Button(_("Reset"), self.window.keymap.reset, "restart")]
        self.ask(Dialog(_("Keys"), _("Put every key back as it was at first?"), buttons=buttons))

    def ask(self, dialog: Dialog) -> None:
        self.window.keyboard.cancel_capture()
        super().ask(dialog)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.window.keyboard.cancel_capture()

    def scroll(self, clicks: float) -> None:
        self._list.scroll(clicks)

    def update(self, seconds: float) -> bool:
        return self._list.glide(seconds) | super().update(seconds)

    def paint(self) -> None:
        bars = self.bars(floating=True)
        bars.heading(_("Keys"), _("Choose an action, and then press its new key"))
        bars.tool(Action.ACCEPT, "edit", _("Change"))
        bars.tool(Action.REMOVE, "restart", _("Reset"), right=True)
        page = self.paint_page(bars.between.resize(width=_WIDTH))
        with self._list.rows(self.ui, page, len(self._entries)) as rows:
            for index, row in rows:
                self._paint_entry(index, inset(row, 6, 4), *self._entries[index])

    def _paint_entry(self, index: int, row: Rect, action: Action, name: Message) -> None:
        is_selected = index == self._selected
        spot = Spot(f"key {action.name}", row, partial(self._listen, index))
        self.ui.surface(spot, self.ui.palette.raised, chosen=is_selected)
        keys, words = cut_right(inset(row, 14, 0), 320, theme.GAP)
        self.canvas.text(translate(name), words)
        if is_selected and self.window.keyboard.is_capturing:
            self.canvas.text(_("Press a key, or Esc to keep it"), keys, colour=theme.GOOD, bold=True, align=RIGHT)
        elif names := self.window.keymap.key_names(action):
            key_caps.paint(self.canvas, keys, ", ".join(names), self.ui.palette)
        else:
            self.canvas.text(_("No key"), keys, colour=theme.BAD, align=RIGHT)
