"""Every action that a key can ask for. The same table feeds the help and the labels on the buttons."""

import sys
from dataclasses import dataclass
from enum import Enum

from arcade import key

from game.core.errors import Message
from game.language import translate

_ON_MAC = sys.platform == "darwin"
_CTRL, _SHIFT = 1 << 40, 1 << 41


@dataclass(frozen=True)
class Binding:
    chords: tuple[int, ...]
    """Keys, each or-ed with the modifiers that it needs."""
    keys: str | Message
    """Their names, the main one first."""
    meaning: Message | None = None
    """None for an action that the line of another covers."""
    repeats: bool = False


class Action(Enum):
    UP = Binding((key.UP, key.W), "↑ ↓ ← →, W A S D", Message("Move"), True)
    DOWN = Binding((key.DOWN, key.S), "↓", None, True)
    LEFT = Binding((key.LEFT, key.A), "←", None, True)
    RIGHT = Binding((key.RIGHT, key.D), "→", None, True)
    PAUSE = Binding((key.SPACE,), Message("Space"), Message("Pause or go on"))
    PAINT = Binding((key.SPACE,), Message("Space"), Message("Paint at the cursor"))
    ACCEPT = Binding((key.ENTER, key.NUM_ENTER, key.SPACE), "Enter", Message("Choose"))
    UNDO = Binding((key.Z, key.U, key.BACKSPACE, _CTRL | key.Z), "Z, U, Backspace, Ctrl+Z", Message("Undo"), True)
    REDO = Binding((key.Y, _CTRL | key.Y, _CTRL | _SHIFT | key.Z), "Y, Ctrl+Shift+Z", Message("Redo"), True)
    RESTART = Binding((key.R,), "R", Message("Restart"))
    HINT = Binding((key.H,), "H", Message("Hint"))
    AI = Binding((key.TAB,), "Tab", Message("Hand over to the AI, or take over"))
    STEP_BACK = Binding((key.COMMA,), ",", Message("One step back"), True)
    STEP_ON = Binding((key.PERIOD,), ".", Message("One step on"), True)
    FASTER = Binding((key.PAGEUP,), "PageUp", Message("Faster"), True)
    SLOWER = Binding((key.PAGEDOWN,), "PageDown", Message("Slower"), True)
    PAGE_UP = Binding((key.PAGEUP,), "PageUp, PageDown", Message("Turn a page"), True)
    PAGE_DOWN = Binding((key.PAGEDOWN,), "PageDown", None, True)
    FIRST = Binding((key.HOME,), "Home, End", Message("Jump to the start or the end"))
    LAST = Binding((key.END,), "End")
    SOLVER = Binding((key.C,), "C, Shift+C", Message("Change the solver"))
    SOLVER_BACK = Binding((_SHIFT | key.C,), "Shift+C")
    PANEL = Binding((key.L,), "L", Message("Show the plan or the search"))
    ZOOM_IN = Binding((key.PLUS, key.EQUAL, key.NUM_ADD), "+ -", Message("Zoom"), True)
    ZOOM_OUT = Binding((key.MINUS, key.NUM_SUBTRACT), "-", None, True)
    FIT = Binding((key.KEY_0, key.NUM_0), "0", Message("Fit the board"))
    FOLLOW = Binding((key.F,), "F", Message("Close in and follow"))
    NEXT = Binding((key.N,), "N", Message("Next level"))
    PREVIOUS = Binding((key.P,), "P", Message("Previous level"))
    EDIT = Binding((key.E,), "E", Message("Edit a copy"))
    REMOVE = Binding((key.DELETE,), "Delete", Message("Remove"))
    TOOL_1 = Binding((key.KEY_1, key.NUM_1), "1 – 5", Message("Choose what to paint"))
    TOOL_2 = Binding((key.KEY_2, key.NUM_2), "2")
    TOOL_3 = Binding((key.KEY_3, key.NUM_3), "3")
    TOOL_4 = Binding((key.KEY_4, key.NUM_4), "4")
    TOOL_5 = Binding((key.KEY_5, key.NUM_5), "5")
    TRY = Binding((key.P,), "P", Message("Play it"))
    ROTATE = Binding((key.R,), "R", Message("Rotate"))
    MIRROR = Binding((key.X,), "X", Message("Mirror"))
    RESIZE = Binding((key.G,), "G", Message("Resize"))
    DETAILS = Binding((key.T,), "T", Message("Title and author"))
    NEW = Binding((_CTRL | key.N,), "Ctrl+N", Message("New level"))
    SAVE = Binding((_CTRL | key.S,), "Ctrl+S", Message("Save"))
    SAVE_AS = Binding((_CTRL | _SHIFT | key.S,), "Ctrl+Shift+S", Message("Save as a file"))
    OPEN = Binding((_CTRL | key.O,), "Ctrl+O", Message("Open a file"))
    COPY = Binding((_CTRL | key.C,), "Ctrl+C", Message("Copy the level"))
    COPY_MOVES = Binding((_CTRL | _SHIFT | key.C,), "Ctrl+Shift+C", Message("Copy the moves"))
    PASTE = Binding((_CTRL | key.V,), "Ctrl+V", Message("Paste a level or moves"))
    HELP = Binding((key.F1,), "F1", Message("Help"))
    SETTINGS = Binding((key.F2,), "F2", Message("Settings"))
    MUTE = Binding((key.M,), "M", Message("Mute"))
    FULL_SCREEN = Binding((key.F11,), "F11", Message("Full screen"))
    BACK = Binding((key.ESCAPE,), "Esc", Message("Back"))

    @property
    def keys(self) -> str:
        names = self.value.keys
        text = translate(names) if isinstance(names, Message) else names
        return text.replace("Ctrl", "Cmd") if _ON_MAC else text

    @property
    def key(self) -> str:
        return self.keys.split(", ")[0]


MOVES = {Action.UP: "u", Action.DOWN: "d", Action.LEFT: "l", Action.RIGHT: "r"}
TOOLS = (Action.TOOL_1, Action.TOOL_2, Action.TOOL_3, Action.TOOL_4, Action.TOOL_5)


def actions_for(symbol: int, modifiers: int) -> list[Action]:
    """What a key may mean, the closest match first. Shift is ignored where nothing asks for it."""
    if modifiers & key.MOD_ALT:
        return []
    chord = symbol | (_CTRL if modifiers & (key.MOD_COMMAND if _ON_MAC else key.MOD_CTRL) else 0)
    chords = [chord | _SHIFT, chord] if modifiers & key.MOD_SHIFT else [chord]
    return [action for chord in chords for action in Action if chord in action.value.chords]


def types_text(symbol: int, modifiers: int) -> bool:
    """Whether a text field wants this key for itself."""
    plain = not modifiers & (key.MOD_COMMAND if _ON_MAC else key.MOD_CTRL)
    return plain and (symbol <= key.BACKSPACE or key.NUM_MULTIPLY <= symbol <= key.NUM_9)
