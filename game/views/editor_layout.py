"""What the editor looks like: its tools, its palette, the board and the solver's verdict."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.errors import LevelError, Message
from game.core.replay import count_pushes
from game.editor.draft import BRUSHES
from game.language import _, sentence, translate
from game.render import theme
from game.render.box import Box
from game.render.draft_board import draw_pieces
from game.render.theme import GAP
from game.render.widgets import Spot
from game.views.bars import Toolbar, header
from game.views.keys import TOOLS, Action

if TYPE_CHECKING:
    from game.views.editor import EditorScene

_BRUSHES = {
    "wall": (Message("Wall"), ""),
    "floor": (Message("Floor"), ""),
    "mud": (Message("Mud"), "mud"),
    "mouse": (Message("Mouse"), "mouse"),
    "cheese": (Message("Cheese"), "cheese"),
    "goal": (Message("Goal"), "goal"),
    "crate": (Message("Crate"), "crate"),
    "android": (Message("Android"), "android_d"),
}
_HANDLE = 26


def paint_editor(scene: "EditorScene") -> None:
    draft, origin = scene.editing.draft, scene.files.origin
    facts = [
        _("Editor"),
        "{} × {}".format(*draft.size),
        origin and origin.path.name,
        _("not saved") * scene.editing.is_unsaved,
    ]
    area = header(scene, draft.title or _("Untitled"), "  ·  ".join(filter(None, facts)))
    tools = Toolbar(scene, area)
    tools.icon(Action.UNDO, "undo", scene.editing.can_undo)
    tools.icon(Action.REDO, "redo", scene.editing.can_redo)
    tools.tool(Action.TRY, "play", _("Play it"))
    tools.tool(Action.AI, "ai", _("Watch"))
    tools.tool(Action.SAVE_AS, "folder", _("Save as"), right=True)
    tools.tool(Action.SAVE, "save", _("Save"), right=True)
    tools.tool(Action.COPY, "copy", _("Copy"), right=True)
    tools.tool(Action.NEW, "file", _("New"), right=True)
    palette, area = tools.above.cut_left(176)
    _paint_palette(scene, palette)
    verdict, stage = area.cut_bottom(52)
    _paint_board(scene, stage)
    if not scene.window.toasts:
        _paint_verdict(scene, verdict)


def _paint_palette(scene: "EditorScene", area: Box) -> None:
    ui, canvas, handlers, kind = scene.ui, scene.canvas, scene.handlers(), scene.editing.draft.kind
    canvas.fill(area, ui.palette.panel)
    ui.spots.append(Spot("palette", area))
    rest = area.inset(GAP, 12)
    floor, wall = ("earth", "hedge") if kind == "maze" else ("concrete", "steel")
    for action, brush in zip(TOOLS, BRUSHES[kind], strict=True):
        row, rest = rest.cut_top(50, GAP)
        ui.surface(Spot(brush, row, handlers[action]), ui.palette.raised, chosen=brush == scene.brush)
        picture, words = row.inset(7).cut_left(36, 10)
        name, sprite = _BRUSHES[brush]
        for layer in filter(None, (floor, f"{wall}:15" if brush == "wall" else sprite)):
            canvas.image(layer, picture)
        canvas.text(translate(name), words.cut_right(14)[1], 15, bold=True)
        ui.caption(words.inset(2, 0), action.key[0], 1)
    rest = rest.cut_top(GAP)[1]
    for action, icon, label in (
        (Action.ROTATE, "rotate", _("Rotate")),
        (Action.MIRROR, "mirror", _("Mirror")),
        (Action.RESIZE, "resize", _("Resize")),
        (Action.DETAILS, "edit", _("Title")),
    ):
        row, rest = rest.cut_top(46, 2)
        ui.tool(row, icon, label, action.key, handlers[action])
    if kind == "maze":
        search = scene.editing.draft.search or "bfs"
        ui.stepper(rest.cut_top(6)[1].cut_top(48)[0], "solver", search, scene.change_search, False, Action.SOLVER.key)


def _paint_board(scene: "EditorScene", stage: Box) -> None:
    board, draft, timeline = scene.board, scene.editing.draft, scene.feedback.timeline
    inner = stage.inset(_HANDLE + 10)
    with scene.canvas.clipped(inner):
        board.draw_ground(inner, timeline.last_beat if timeline else 0)
        for cell in board.in_view(scene.feedback.dead_squares):
            board.draw("hatch", board.centre_of(cell))
        draw_pieces(board, scene.pieces)
        for row, column in draft.checked.cells if isinstance(draft.checked, LevelError) else ():
            board.draw("ring", (column + 1.5, row + 1.5), colour=theme.ROUTE, keep_visible=True)
        row, column = scene.cursor or scene.pointed_cell()
        if draft.contains((row, column)) and not scene.dialog:
            board.draw("ring", (column + 1.5, row + 1.5), colour=theme.ACCENT)
    left, top, right, bottom = board.extent
    corner, far = board.box_of((left + 0.5, top + 0.5)), board.box_of((right + 0.5, bottom + 0.5))
    shown = Box(corner.x, corner.y, far.x - corner.x, far.y - corner.y).overlap(inner).inset(-_HANDLE / 2 - 8)
    x, y = shown.centre
    for side, (at_x, at_y) in {
        "top": (x, shown.y),
        "right": (shown.right, y),
        "bottom": (x, shown.bottom),
        "left": (shown.x, y),
    }.items():
        for by, icon in ((-1, "minus"), (1, "plus")):
            across, down = (by * 16, 0) if side in ("top", "bottom") else (0, by * 16)
            place = Box(at_x + across, at_y + down, 0, 0).centred(_HANDLE, _HANDLE)
            scene.ui.icon_button(place, icon, partial(_resize, scene, side, by), name=f"{side} {icon}")


def _resize(scene: "EditorScene", side: str, by: int) -> None:
    scene.editing.change(scene.editing.draft.resized(**{side: by}))


def _paint_verdict(scene: "EditorScene", area: Box) -> None:
    checked, result, timeline = scene.editing.draft.checked, scene.feedback.result, scene.feedback.timeline
    if isinstance(checked, LevelError):
        text, colour = sentence(checked.message), theme.BAD
    elif result is None:
        text, colour = _("Still thinking…"), scene.ui.palette.muted
    elif result.why:
        known = result.status == "unsolvable"
        text = _("Unsolvable: {cause}.", cause=result.why) if known else _("The AI gave up: {cause}.", cause=result.why)
        colour = theme.BAD
    elif timeline:
        figures = {"visited": result.expanded, "steps": len(result.moves or ""), "cost": timeline.cost}
        text, colour = (_("Cells visited: {visited}. Route: {steps} steps, cost {cost}.", **figures), theme.GOOD)
    else:
        pushes = count_pushes(result.moves or "")
        text = _("Solvable in 1 push.") if pushes == 1 else _("Solvable in {count} pushes.", count=pushes)
        colour = theme.GOOD
    if scene.feedback.dead_squares:
        text += " " + _("A crate on a hatched square can reach no goal.")
    scene.ui.remark(area, text, colour)
