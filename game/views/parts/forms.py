"""The dialogs that set something up: a race, and a random level."""

import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.errors import Message
from game.core.kind import Kind
from game.core.level import Level
from game.core.recipe import Chosen, Option, Recipe
from game.lab.playback import MOST_RACERS
from game.language import _, translate
from game.views.shell.waits import BUILDING
from game.views.shell.window import GameWindow
from game.views.widgets.dialog import Button, Choice, Dialog, Field

_FEWEST_RACERS = 2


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
    def chosen() -> Chosen:
        return {name: row.value for name, row in rows.items()}

    def keep_in_step(changed_to: object) -> None:
        for name, option in recipe.options(chosen()).items():
            rows[name].options = _worded(option)
            if rows[name].value not in option.choices:
                rows[name].value = list(option.choices)[-1]

    def build(then: Callable[[Level], None]) -> None:
        number = int(seed.value) if seed.value.isdecimal() else seed.value
        window.scenes.push("waiting", BUILDING, then, recipe.make, chosen(), number)

    rows = {
        name: Choice(translate(option.label), _worded(option), option.usual, keep_in_step)
        for name, option in recipe.options({}).items()
    }
    seed = Field(_("Seed"), str(random.randrange(10**5)))
    buttons = [Button(use.label, partial(build, use.then), use.icon) for use in uses]
    return Dialog(translate(recipe.title), rows=[*rows.values(), seed], buttons=buttons)


def _worded(option: Option) -> dict[object, str]:
    return {value: translate(name) if isinstance(name, Message) else name for value, name in option.choices.items()}
