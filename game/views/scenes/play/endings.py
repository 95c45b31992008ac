"""The dialogs that end a game: a win, a lost race, and a level that cannot be solved."""

from arcade import Rect

from game.core.errors import Message
from game.language import _, sentence, translate
from game.play import scoring
from game.play.session import Session
from game.storage.progress import Score
from game.views import theme
from game.views.actions import Action
from game.views.widgets import faces
from game.views.widgets.controls import Controls
from game.views.widgets.dialog import Button, Dialog
from game.views.widgets.layout import cut_bottom, grid
from game.views.widgets.screen import Handlers

_STARS_HEIGHT = 72
_STILL_WORK = (Action.NEXT, Action.PREVIOUS, Action.RESTART, Action.UNDO, Action.COPY, Action.COPY_MOVES, Action.EDIT)


def figures_of(session: Session) -> list[tuple[str, int]]:
    figures = [(translate(label), count) for label, count in session.view.counters()]
    if session.par:
        figures.append((_("Par"), session.par))
    return figures


def victory_dialog(session: Session, handlers: Handlers, is_trial: bool) -> Dialog:
    score = Score(session.now.cost, session.now.pushes, session.history.helped)
    stars = scoring.stars(session.level, session.par, score) if session.par else 0
    figures = figures_of(session)
    if best := session.progress.best_score(session.puzzle):
        figures.append((_("Best"), best.cost))

    def paint(ui: Controls, area: Rect) -> None:
        row, above = cut_bottom(area, theme.BAR)
        if stars:
            faces.stars(ui.canvas, above, stars, ui.palette.lit)
        places = grid(row.resize(width=110 * len(figures)), len(figures))
        for (label, count), place in zip(figures, places, strict=True):
            ui.counter(place, label, count)

    leave = Button(_("Back to the editor") if is_trial else _("Back"), handlers[Action.BACK], "back")
    again = Button(_("Play again"), session.restart, "restart")
    buttons = [leave, again]
    if Action.NEXT in handlers:
        buttons = [Button(_("Next level"), handlers[Action.NEXT], "play"), again, leave]
    return Dialog(
        translate(session.kind.words.victory),
        _praise(session, stars),
        buttons=buttons,
        body=paint,
        body_height=theme.BAR + (_STARS_HEIGHT if stars else 0),
        width=640,
        shortcuts={action: handlers[action] for action in _STILL_WORK if action in handlers},
    )


def _praise(session: Session, stars: int) -> str:
    if session.history.helped:
        return _("Solved with help. Restart and win alone for more stars.") if stars else _("Solved with help.")
    if not session.par:
        return ""
    if stars == 3:
        return _("A perfect run!")
    for_three, for_two = scoring.thresholds(session.level, session.par)
    return _("For another star: {most} or less.", most=for_three if stars == 2 else for_two)


def loss_dialog(title: Message, text: Message, handlers: Handlers) -> Dialog:
    buttons = [Button(_("Try again"), icon="restart"), Button(_("Back"), handlers[Action.BACK], "back")]
    return Dialog(translate(title), translate(text), buttons=buttons)


def unsolvable_dialog(session: Session, reason: Message, handlers: Handlers) -> Dialog:
    buttons = []
    if session.kind.has_lab:
        buttons.append(Button(_("Watch the search"), handlers[Action.PANEL], "search"))
    if Action.NEXT in handlers:
        buttons.append(Button(_("Next level"), handlers[Action.NEXT], "right"))
    else:
        buttons.append(Button(_("Close")))
    return Dialog(_("This level cannot be solved"), sentence(reason), buttons=buttons)
