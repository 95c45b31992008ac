"""The dialogs that set something up: a race, a random maze, a random warehouse."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.core.level import Level
from game.kinds import KINDS
from game.lab.playback import MOST_RACERS
from game.language import _
from game.maze.generator import ALGORITHMS, random_maze
from game.views.dialog import Button, Choice, Dialog, Field
from game.views.waiting import BUILDING, Waiting
from game.warehouse.generator import most_crates, random_warehouse

if TYPE_CHECKING:
    from game.views.window import GameWindow

Then = Callable[[Level], None]


def racers_form(solvers: list[str], then: Callable[[list[str]], None]) -> Dialog:
    names = {name: name for name in list(KINDS["maze"].solvers) + solvers}
    rows = [
        Choice(_("Racer {number}", number=at + 1), names | ({"": _("None")} if at > 1 else {}), name)
        for at, name in enumerate([*solvers, "", ""][:MOST_RACERS])
    ]
    start = Button(_("Start"), lambda: then([row.value for row in rows if row.value]), "race")
    return Dialog(_("Race"), _("The searches run side by side on one clock."), rows, [start, Button(_("Cancel"))])


def _shares(label: str, shares: tuple[float, ...], value: float) -> Choice:
    return Choice(label, {share: f"{share:.0%}" for share in shares}, value)


def _seed_field() -> Field:
    return Field(_("Seed"), str(random.randrange(10**5)))


def _seed(field: Field) -> int | str:
    return int(field.value) if field.value.isdecimal() else field.value


def maze_form(window: "GameWindow", uses: list[tuple[str, str, Then]]) -> Dialog:
    """Each use is a button's label and icon, and what to do with the level."""
    sizes = [(5, 5), (9, 13), (15, 21), (21, 31), (31, 51), (61, 101), (101, 101), (301, 301), (1001, 1001)]
    size = Choice(_("Size"), {size: f"{size[0]} × {size[1]}" for size in sizes}, (15, 21))
    algorithm = Choice.among(_("Algorithm"), ALGORITHMS, ALGORITHMS[0])
    loops = _shares(_("Loops"), (0, 0.05, 0.1, 0.25, 0.5), 0)
    mud = _shares(_("Mud"), (0, 0.1, 0.2, 0.35), 0)
    density = _shares(_("Walls, for random"), (0.1, 0.2, 0.25, 0.3, 0.4), 0.3)
    fog = Choice(_("Fog"), {0: _("Off"), 3: _("On")}, 0)
    seed = _seed_field()

    def build(then: Then) -> Callable[[], None]:
        def start() -> None:
            shares = {"density": density.value, "loops": loops.value, "mud": mud.value}
            window.push(
                Waiting(
                    window, BUILDING, then, random_maze, size.value, algorithm.value, _seed(seed), shares, fog.value
                )
            )

        return start

    buttons = [Button(label, build(then), icon) for label, icon, then in uses]
    return Dialog(_("Random maze"), "", [size, algorithm, loops, mud, density, fog, seed], buttons)


def warehouse_form(window: "GameWindow", uses: list[tuple[str, str, Then]]) -> Dialog:
    def limit_crates(chosen: tuple[int, int]) -> None:
        crates.options = {count: str(count) for count in range(1, min(most_crates(*chosen), 10) + 1)}
        crates.value = min(crates.value, max(crates.options))

    sizes = [(6, 6), (7, 7), (8, 8), (9, 9), (9, 12), (12, 16)]
    size = Choice(_("Size"), {size: f"{size[0]} × {size[1]}" for size in sizes}, (8, 8), limit_crates)
    crates, seed = Choice(_("Crates"), {}, 3), _seed_field()
    limit_crates(size.value)

    def build(then: Then) -> Callable[[], None]:
        return lambda: window.push(
            Waiting(window, BUILDING, then, random_warehouse, size.value, crates.value, _seed(seed), 1)
        )

    buttons = [Button(label, build(then), icon) for label, icon, then in uses]
    return Dialog(_("Random warehouse"), "", [size, crates, seed], buttons)
