"""The player's hold on a stage's camera: keys, wheel and drag, and following a subject."""

from collections.abc import Callable
from functools import partial

from arcade import MOUSE_BUTTON_LEFT
from arcade.types import Point2

from game.core.errors import Message
from game.views.actions import Action
from game.views.shell.window import GameWindow
from game.views.stage.camera import BoardCamera
from game.views.stage.places import Place
from game.views.widgets.screen import Handlers

GESTURES = ((Message("Wheel"), Message("Zoom")), (Message("Right or middle drag"), Message("Pan")))
_ZOOM = 1.25
_CLOSE_TILE = 36
"""The size of a cell when the camera closes in, in units."""


class CameraControls:
    def __init__(self, window: GameWindow, camera: BoardCamera, subject: Callable[[], Place]) -> None:
        self._window, self._camera, self._subject = window, camera, subject

    def handlers(self) -> Handlers:
        return {
            Action.ZOOM_IN: partial(self._zoom_on_subject, _ZOOM),
            Action.ZOOM_OUT: partial(self._zoom_on_subject, 1 / _ZOOM),
            Action.FIT: self._camera.fit,
            Action.FOLLOW: self.close_in,
        }

    def close_in(self) -> None:
        self._camera.following = True
        self._camera.close_in(max(_CLOSE_TILE * self._window.easel.scale, self._camera.zoom), self._subject())

    def _zoom_on_subject(self, factor: float) -> None:
        camera = self._camera
        camera.zoom_by(factor, camera.pixel_of(self._subject()) if camera.following else camera.area.center)

    def scroll(self, clicks: float, pointer: Point2) -> None:
        view, scale = self._camera.area, self._window.easel.scale
        pixel = pointer[0] * scale, pointer[1] * scale
        self._camera.following = False
        self._camera.zoom_by(_ZOOM**clicks, pixel if view.point_in_rect(pixel) else view.center)

    def drag(self, button: int, right: float, up: float) -> None:
        """The left button is the scene's own."""
        if button != MOUSE_BUTTON_LEFT:
            self.pan(right, up)

    def pan(self, right: float, up: float) -> None:
        scale = self._window.easel.scale
        self._camera.pan(right * scale, up * scale)

    def follow(self, seconds: float) -> bool:
        """Returns whether the view moved."""
        return self._camera.follow(self._subject(), 1 if self._window.settings.reduced_motion else seconds)
