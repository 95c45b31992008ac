"""A shader over the whole viewport, for what has no edges: the ground, the light and the dark."""

from functools import lru_cache

import arcade
from arcade import Rect
from arcade.gl import Geometry, Program, Texture2D, geometry

from game.resources import bundled


@lru_cache(8)
def _program(context: arcade.ArcadeContext, name: str) -> tuple[Program, Geometry]:
    shaders = bundled("assets") / "shaders"
    program = context.load_program(vertex_shader=shaders / "plane.vert", fragment_shader=shaders / f"{name}.frag")
    return program, geometry.quad_2d_fs()


class Plane:
    def __init__(self, name: str, blending: tuple[int, int] | None = None) -> None:
        self._context, self._blending = arcade.get_window().ctx, blending
        self._program, self._rectangle = _program(self._context, name)

    def draw(self, in_sight: Rect, picture: Texture2D | None, **uniforms: object) -> None:
        context = self._context
        if picture:
            picture.use(0)
        self._program["in_sight"] = in_sight.lbwh
        for name, value in uniforms.items():
            self._program[name] = value
        if self._blending is None:
            self._rectangle.render(self._program)
            return
        context.blend_func = self._blending
        with context.enabled(context.BLEND):
            self._rectangle.render(self._program)
        context.blend_func = context.BLEND_DEFAULT
