"""How the window asks a kind for a random level."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

from game.core.budget import Budget
from game.core.errors import Message
from game.core.level import Level

Chosen = dict[str, Any]


class Option(NamedTuple):
    label: Message
    choices: dict[Any, str | Message]

    @classmethod
    def of_sizes(cls, sizes: list[tuple[int, int]]) -> "Option":
        return cls(Message("Size"), {size: f"{size[0]} × {size[1]}" for size in sizes})


class Preset(NamedTuple):
    title: Message
    """Such as "Easy maze"."""
    about: Message
    chosen: Chosen


class Recipe(ABC):
    title: ClassVar[Message]
    daily_title: ClassVar[Message]
    presets: ClassVar[tuple[Preset, Preset, Preset]]
    """Easy, medium and hard."""

    @abstractmethod
    def options(self, chosen: Chosen) -> dict[str, Option]:
        """By name. Which of them apply, and their choices, may depend on what has been chosen."""

    @abstractmethod
    def make(self, chosen: Chosen, seed: int | str, budget: Budget) -> Level:
        """It runs in a worker."""

    def make_daily(self, seed: str, budget: Budget) -> Level:
        """A seed must give the same level on every machine, and in every release."""
        return self.make(self.presets[1].chosen, seed, budget)
