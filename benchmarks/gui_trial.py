"""Whether `arcade.gui` could draw the game's busy screens within the frame target. No board is drawn here.

LP_NO_RAST=1 PYGLET_DEBUG_GL=0 xvfb-run -s "-screen 0 1280x720x24" python -m benchmarks.gui_trial
"""

import statistics
from collections.abc import Callable
from functools import partial

import arcade
from arcade import gui
from arcade.gui.experimental import UIScrollArea

from benchmarks.bare import SIZE, BareScene, milliseconds
from benchmarks.common import report

Change = Callable[[int], None]
_PANEL = arcade.types.Color(40, 50, 70)


def _label(text: str) -> gui.UILabel:
    """With a fixed size and a background, a change of text redraws only the label itself."""
    return gui.UILabel(text, width=150, height=24, size_hint=None).with_background(color=_PANEL)


def _with_toolbar(manager: gui.UIManager, content: gui.UIWidget) -> None:
    page = manager.add(gui.UIAnchorLayout())
    buttons = [gui.UIFlatButton(text=f"Tool {number}", width=100) for number in range(12)]
    page.add(gui.UIBoxLayout(vertical=False, children=buttons), anchor_y="bottom")
    page.add(content, anchor_y="top")


def search_panel(manager: gui.UIManager) -> Change:
    labels = [_label("") for _ in range(20)]
    _with_toolbar(manager, gui.UIBoxLayout(children=labels))

    def change(frame: int) -> None:
        for number, label in enumerate(labels[:8]):
            label.text = f"({frame}, {number})"

    return change


def picker(manager: gui.UIManager) -> Change:
    """Only the cards in view, and a row more."""
    grid = gui.UIGridLayout(column_count=5, row_count=5)
    picture = arcade.make_soft_square_texture(100, _PANEL)
    for number in range(25):
        card = gui.UIBoxLayout(children=[gui.UIImage(texture=picture), _label(f"Level {number}"), _label("Author")])
        grid.add(card, column=number % 5, row=number // 5)
    area = UIScrollArea(width=1000, height=590, canvas_size=(1000, 800), children=[grid])
    _with_toolbar(manager, area)

    def change(frame: int) -> None:
        area.scroll_y = -(frame * 7 % 150)

    return change


def _frame(window: arcade.Window, manager: gui.UIManager, change: Change, number: int) -> None:
    change(number)
    window.clear()
    manager.draw()
    window.flip()


if __name__ == "__main__":
    window = arcade.Window(*SIZE, antialiasing=False)
    bare = BareScene(window)
    for what, build in {"a search's panel, 8 labels changing": search_panel, "the picker, scrolling": picker}.items():
        manager = gui.UIManager()
        change = build(manager)
        base = statistics.median(bare.times())
        times = [milliseconds(window, partial(_frame, window, manager, change, number)) for number in range(150)]
        ratio = statistics.quantiles(times, n=20)[-1] / base
        figure = f"median {statistics.median(times) / base:.1f}, 95% {ratio:.1f} times the bare scene's {base:.1f} ms"
        report(f"arcade.gui, {what}", figure, "2.5 times, or 2 with pixels", ratio <= 2.5)
