"""The dialogs that set something up: a race, and a random level."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from arcade import Rect

from game.core.errors import Message
from game.core.kind import Kind
from game.core.level import Level
from game.core.recipe import Chosen, Option, Recipe
from game.lab.playback import MOST_RACERS
from game.language import _, translate
from game.views import theme
from game.views.shell.waits import BUILDING
from game.views.shell.window import GameWindow
from game.views.stage.look import load_look
from game.views.widgets.canvas import CENTRE
from game.views.widgets.controls import Controls
from game.views.widgets.dialog import Button, Choice, Dialog, Field
from game.views.widgets.layout import cut_top, grid, inset
from game.views.widgets.spots import Spot

_FEWEST_RACERS = 2
_GRADES = {"easy": Message("Easy"), "medium": Message("Medium"), "hard": Message("Hard")}
_GRADE = "difficulty"


def racers_form(kind: Kind, racers: list[str], then: Callable[[list[str]], None]) -> Dialog:
    names = {name: name for name in [*kind.solvers, *racers]}
    rows = []
    for at in range(MOST_RACERS):
        options = names if at < _FEWEST_RACERS else names | {"": _("None")}
        rows.append(Choice(_("Racer {number}", number=at + 1), options, racers[at] if at < len(racers) else ""))
    start = Button(_("Start"), lambda: then([row.value for row in rows if row.value]), "race")
    return Dialog(_("Race"), _("The searches run side by side on one clock."), rows, [start, Button(_("Cancel"))])


class Use(NamedTuple):
    """A button of the form for a random level."""

    label: str
    icon: str
    then: Callable[[Level], None]


def random_form(window: GameWindow, recipe: Recipe, uses: list[Use]) -> Dialog:
    return _GradeForm(window, recipe, uses)


class _GradeForm(Dialog):
    """Easy, medium or hard. It opens at the one that was chosen last."""

    def __init__(self, window: GameWindow, recipe: Recipe, uses: list[Use]) -> None:
        buttons = [Button(use.label, partial(self._build, use), use.icon) for use in uses]
        buttons.append(Button(_("More"), self._show_details, "settings"))
        super().__init__(translate(recipe.title), buttons=buttons, body=self._paint_grades, body_height=216, width=700)
        self._window, self._recipe, self._uses = window, recipe, uses
        self._at = next((at for at, name in enumerate(_GRADES) if name == window.progress.recall(_GRADE)), 0)

    def _choose(self, at: int) -> None:
        self._at = min(max(at, 0), len(_GRADES) - 1)
        self.ui.spots.focus = _GRADE

    def _build(self, use: Use) -> None:
        self._window.progress.remember(_GRADE, list(_GRADES)[self._at])
        _build(self._window, self._recipe, self._recipe.presets[self._at].chosen, _any_seed(), use)

    def _show_details(self) -> None:
        chosen = self._recipe.presets[self._at].chosen
        self._window.scene.ask(_details_form(self._window, self._recipe, dict(chosen), self._uses))

    def paint(self) -> None:
        self.ui.spots.focus = self.ui.spots.focus or _GRADE
        super().paint()

    def _paint_grades(self, ui: Controls, area: Rect) -> None:
        ui.spots.add(Spot(_GRADE, area, focusable=True, adjust=lambda by: self._choose(self._at + by)))
        for at, (name, card) in enumerate(zip(_GRADES, grid(inset(area, 0, 6), len(_GRADES), gap=14), strict=True)):
            colour = ui.palette.lit if at == self._at else ui.palette.raised
            ui.surface(Spot(name, card, partial(self._choose, at)), colour, chosen=at == self._at)
            picture, rest = cut_top(inset(card, 12), 100, 2)
            title, about = cut_top(rest, 32)
            ui.canvas.art(load_look("journey").art[name], picture)
            ui.canvas.text(translate(_GRADES[name]), title, theme.HEADING, bold=True, align=CENTRE)
            ui.canvas.paragraph(translate(self._recipe.presets[at].about), about, theme.LABEL, centred=True)


def _details_form(window: GameWindow, recipe: Recipe, chosen: Chosen, uses: list[Use]) -> Dialog:
    def rows() -> list[Choice | Field]:
        choices = []
        for name, option in recipe.options(chosen).items():
            if chosen[name] not in option.choices:
                chosen[name] = list(option.choices)[-1]
            choices.append(Choice(translate(option.label), _worded(option), chosen[name], partial(change, name)))
        return [*choices, seed]

    def change(name: str, value: object) -> None:
        chosen[name] = value
        form.rows = rows()

    def build(use: Use) -> None:
        _build(window, recipe, chosen, seed.value.strip() or _any_seed(), use)

    seed = Field(_("Number"), _any_seed())
    text = _("The same choices and number always give the same level.")
    buttons = [Button(use.label, partial(build, use), use.icon) for use in uses]
    form = Dialog(translate(recipe.title), text, rows(), buttons, width=620)
    return form


def _any_seed() -> str:
    return str(random.randrange(10**5))


def _build(window: GameWindow, recipe: Recipe, chosen: Chosen, seed: str, use: Use) -> None:
    def name_and_use(level: Level) -> None:
        """The generator's own title, which says how it was made, stays as a note."""
        title = next((preset.title for preset in recipe.presets if preset.chosen == chosen), recipe.title)
        use.then(replace(level, title=f"{translate(title)} #{seed}", notes=(level.title or "",)))

    window.scenes.push("waiting", BUILDING, name_and_use, recipe.make, chosen, int(seed) if seed.isdecimal() else seed)


def _worded(option: Option) -> dict[object, str]:
    return {value: translate(name) if isinstance(name, Message) else name for value, name in option.choices.items()}
