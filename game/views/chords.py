"""A key together with Ctrl and Shift, and the names that it goes by."""

from string import ascii_uppercase, digits, punctuation
from typing import NamedTuple

from pyglet.window import key

from game.language import _
from game.views import host

# pyglet's symbol for a key that types an ASCII character is the code of that character, in lower case.
_KEY_NAMES = {
    **{ord(character.lower()): character for character in ascii_uppercase + digits + punctuation},
    **{key.NUM_0 + digit: f"Num{digit}" for digit in range(10)},
    **{key.F1 + index: f"F{index + 1}" for index in range(20)},
    key.UP: "↑",
    key.DOWN: "↓",
    key.LEFT: "←",
    key.RIGHT: "→",
    key.SPACE: "Space",
    key.ENTER: "Enter",
    key.ESCAPE: "Esc",
    key.TAB: "Tab",
    key.BACKSPACE: "Backspace",
    key.INSERT: "Insert",
    key.DELETE: "Delete",
    key.HOME: "Home",
    key.END: "End",
    key.PAGEUP: "PageUp",
    key.PAGEDOWN: "PageDown",
    key.NUM_ENTER: "NumEnter",
    key.NUM_ADD: "Num+",
    key.NUM_SUBTRACT: "Num-",
    key.NUM_MULTIPLY: "Num*",
    key.NUM_DIVIDE: "Num/",
    key.NUM_DECIMAL: "Num.",
}
_SYMBOLS = {name: symbol for symbol, name in _KEY_NAMES.items()}


class Chord(NamedTuple):
    symbol: int
    ctrl: bool = False
    """Cmd, on macOS."""
    shift: bool = False

    @classmethod
    def pressed(cls, symbol: int, modifiers: int) -> "Chord":
        return cls(symbol, bool(modifiers & (key.MOD_ACCEL | key.MOD_COMMAND)), bool(modifiers & key.MOD_SHIFT))

    @classmethod
    def named(cls, name: str) -> "Chord":
        """The reverse of `name`. Raises `KeyError` if no chord has that name."""
        without_ctrl = name.removeprefix("Ctrl+")
        symbol = _SYMBOLS[without_ctrl.removeprefix("Shift+")]
        return cls(symbol, name.startswith("Ctrl+"), without_ctrl.startswith("Shift+"))

    @property
    def has_name(self) -> bool:
        return self.symbol in _KEY_NAMES

    @property
    def name(self) -> str:
        """Like `Ctrl+Shift+Z`, on every system and in every language."""
        ctrl = "Ctrl+" if self.ctrl else ""
        shift = "Shift+" if self.shift else ""
        return ctrl + shift + _KEY_NAMES[self.symbol]

    @property
    def label(self) -> str:
        """The name that this player knows it by."""
        label = self.name.replace("Space", _("Space"))
        return label.replace("Ctrl", "Cmd") if host.IS_MAC else label

    @property
    def is_on_keypad(self) -> bool:
        return _KEY_NAMES[self.symbol].startswith("Num")

    @property
    def is_sign(self) -> bool:
        """A digit or a punctuation mark. Whether one needs Shift depends on the layout."""
        return key.SPACE < self.symbol <= key.ASCIITILDE and not chr(self.symbol).isalpha()

    def without_shift(self) -> "Chord":
        return self._replace(shift=False)
