"""The last scene's picture melts away over the next scene, which is already running and taking input."""

from collections.abc import Callable
from functools import cached_property

import arcade
from arcade.gl import NEAREST, Geometry, Program, Texture2D, geometry
from pyglet import gl
from pyglet.math import Vec2

from game.resources import bundled

SECONDS = 0.22
_LONGEST_STEP = 1 / 30
"""Or the slow frame in which a scene is made would use up half of the transition."""


class Transition:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._picture: Texture2D | None = None
        """A texture of its own, since it is too large for the atlas."""
        self._age = 0.0
        self._draw_again: Callable[[], None] | None = None

    @property
    def is_running(self) -> bool:
        return self._picture is not None

    def draw_over(self, draw_scene: Callable[[], None]) -> None:
        """Draw a scene's frame, and over it what is left of the scene before."""
        draw_scene()
        if self._picture:
            self._draw_picture(self._picture)
        self._draw_again = draw_scene

    def begin(self) -> None:
        """From the frame that is on the screen. So in a run of changes, only the first does anything."""
        if not self._draw_again:
            return
        # What has been shown cannot be read back, so it is drawn once more.
        self.draw_over(self._draw_again)
        self.cancel()
        width, height = (max(side, 1) for side in self._window.get_size())
        self._picture = self._window.ctx.texture((width, height), filter=(NEAREST, NEAREST))
        self._picture.use()
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height)

    def cancel(self) -> None:
        self._draw_again, self._age = None, 0.0
        self._drop_picture()

    def grow_older(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        if not self._picture:
            return False
        self._age += min(seconds, _LONGEST_STEP)
        if self._age >= SECONDS:
            self._drop_picture()
        return True

    def _drop_picture(self) -> None:
        if self._picture:
            self._picture.delete()  # type: ignore[no-untyped-call]
            self._picture = None

    def _draw_picture(self, picture: Texture2D) -> None:
        context, (program, rectangle) = self._window.ctx, self._shader
        program["corner"] = Vec2(*picture.size).normalize()
        program["progress"] = self._age / SECONDS
        picture.use()
        context.scissor, context.blend_func = None, context.BLEND_DEFAULT
        with context.enabled(context.BLEND):
            rectangle.render(program)

    @cached_property
    def _shader(self) -> tuple[Program, Geometry]:
        shaders = bundled("assets") / "shaders"
        program = self._window.ctx.load_program(
            vertex_shader=shaders / "transition.vert", fragment_shader=shaders / "transition.frag"
        )
        return program, geometry.quad_2d_fs()
