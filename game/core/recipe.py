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
    usual: Any

    @classmethod
    def of_sizes(cls, sizes: list[tuple[int, int]], usual: tuple[int, int]) -> "Option":
        return cls(Message("Size"), {size: f"{size[0]} × {size[1]}" for size in sizes}, usual)


class Recipe(ABC):
    title: ClassVar[Message]

    @abstractmethod
    def options(self, chosen: Chosen) -> dict[str, Option]:
        """By name. Their choices may depend on what has been chosen, which at first is nothing."""

    @abstractmethod
    def make(self, chosen: Chosen, seed: int | str, budget: Budget) -> Level:
        """It runs in a worker."""
