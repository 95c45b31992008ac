"""The stack of scenes. A scene asks for another by name, so no scene has to import the next."""

import gc
from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import Any

import arcade

from game.views.shell.listener import Listener
from game.views.widgets.dialog import Dialog
from game.views.widgets.spots import Callback


class Stacked(arcade.View, Listener):
    """What the window needs of a scene."""

    @abstractmethod
    def tick(self, seconds: float) -> None: ...

    @abstractmethod
    def ask(self, dialog: Dialog) -> None: ...

    def close(self) -> None:
        """Save what is worth saving, and end any worker."""

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def confirm_leaving(self, then: Callback) -> None:
        then()


Directory = Mapping[str, Callable[..., Stacked]]
"""For each name, what makes the scene. It is given the window, and then whatever was asked for."""


class SceneStack:
    def __init__(self, window: arcade.Window, directory: Directory, changing: Callback) -> None:
        """`changing` is called just before the scene in front changes."""
        self._window, self._directory, self._changing = window, directory, changing
        self._scenes: list[Stacked] = []

    def __len__(self) -> int:
        return len(self._scenes)

    @property
    def top(self) -> Stacked:
        return self._scenes[-1]

    def push(self, name: str, *arguments: Any, **options: Any) -> None:
        self._changing()
        self._show(self._directory[name](self._window, *arguments, **options))

    def replace(self, name: str, *arguments: Any, **options: Any) -> None:
        self._changing()
        scene = self._directory[name](self._window, *arguments, **options)
        self._scenes.pop().close()
        self._show(scene)

    def _show(self, scene: Stacked) -> None:
        # Closed scenes keep their textures in Arcade's atlas until they are collected, and the atlas never shrinks.
        gc.collect()
        self._scenes.append(scene)
        self._window.show_view(scene)

    def pop(self) -> None:
        self._changing()
        try:
            self._scenes.pop().close()
        finally:
            self._window.show_view(self.top)

    def unwind(self) -> None:
        """Go back to the menu, or to the last scene with unsaved work."""
        while len(self) > 1 and not self.top.has_unsaved_work:
            self.pop()

    def close(self) -> None:
        while self._scenes:
            self._scenes.pop().close()
