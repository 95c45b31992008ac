"""The ground of a board, with a search's marks and the fog, drawn by the shaders in `assets/shaders`."""

import math
from array import array
from collections.abc import Iterable
from copy import copy
from functools import cache, lru_cache, partial

import arcade
from arcade.gl import Framebuffer, Geometry, Program, Texture2D, geometry
from PIL import Image, ImageFilter, ImageMath

from game.lab.timeline import Timeline
from game.render import theme
from game.render.box import Box
from game.render.camera import SMALLEST_TILE, Camera
from game.render.frame import Patch
from game.render.tiles import Terrain, tile_sheet
from game.resources import bundled

Lantern = tuple[float, float, float]
"""Its column, its row and its reach."""


@cache
def _program(context: arcade.ArcadeContext, name: str, **switches: bool) -> tuple[Program, Geometry]:
    shaders = bundled("assets") / "shaders"
    program = context.program(
        vertex_shader=(shaders / "board.vert").read_text(),
        fragment_shader=(shaders / f"{name}.frag").read_text(),
        defines={switch: str(int(on)) for switch, on in switches.items()},
    )
    return program, geometry.quad_2d_fs()


def _run(context: arcade.ArcadeContext, name: str, inputs: dict[str, object], **switches: bool) -> None:
    program, quad = _program(context, name, **switches)
    for unit, (key, value) in enumerate((key, value) for key, value in inputs.items() if isinstance(value, Texture2D)):
        value.use(unit)
        program.set_uniform_safe(key, unit)
    for key, other in inputs.items():
        if other is not None and not isinstance(other, Texture2D):
            program.set_uniform_safe(key, other)
    with context.enabled_only():
        quad.render(program)


@lru_cache(2)
def _atlas(context: arcade.ArcadeContext, kind: str, pixels: int, marks: bool) -> Texture2D:
    sheet = tile_sheet(kind, pixels, marks)
    return context.texture(sheet.size, data=sheet.tobytes())


@lru_cache(4)
def _scratch(context: arcade.ArcadeContext, width: int, height: int) -> Framebuffer:
    return context.framebuffer(color_attachments=[context.texture((width, height))])


class Ground:
    def __init__(self, context: arcade.ArcadeContext, terrain: Terrain, camera: Camera) -> None:
        self._context, self.terrain, self.camera = context, terrain, camera
        self._ground: Texture2D | None = None
        self._overviews: dict[tuple[int, bool], Texture2D] = {}
        self._timeline: Timeline | None = None
        self._times: Texture2D | None = None
        self._seen: Texture2D | None = None

    def show_search(self, timeline: Timeline | None) -> None:
        self._timeline, self._times = timeline, None
        self._overviews = {key: texture for key, texture in self._overviews.items() if not key[1]}
        if timeline:
            times = array("i", [0]) * (4 * len(timeline.added_at))
            times[0::4], times[1::4], times[2::4] = timeline.added_at, timeline.visited_at, timeline.dead_at
            times[3::4] = array("i", list(timeline.route_links))
            self._times = self._cell_texture(times.tobytes(), 4, "i4")

    def show_fog(self, seen: Iterable[int]) -> None:
        cells = bytearray(len(self.terrain.cells))
        for cell in seen:
            cells[cell] = 255
        self._seen = self._cell_texture(bytes(cells), 1, "f1")
        self._seen.filter = self._context.LINEAR, self._context.LINEAR

    def patch(self, shown: Box, beat: float, glow_beats: float, lantern: Lantern) -> Patch:
        camera = self.camera
        state = self, self._timeline, camera.pixel_of(0, 0), camera.tile, int(beat), glow_beats
        reach = (lantern[2] + 2.5) * camera.tile if self._seen else 0
        lit = Box(*camera.pixel_of(*lantern[:2]), 0, 0).centred(2 * reach, 2 * reach).scaled(1).overlap(shown)
        # The camera may be shared, and moved on to another board before this one is drawn.
        return Patch(shown, state, partial(self._draw, copy(camera), shown, beat, glow_beats, lantern), lit)

    def _draw(self, camera: Camera, shown: Box, beat: float, glow_beats: float, lantern: Lantern) -> None:
        context = self._context
        far, timeline = camera.tile < SMALLEST_TILE, self._timeline
        origin, show_route = camera.pixel_of(0, 0), bool(timeline and beat >= timeline.search_ends)
        search = {"times": self._times, "beat": int(beat), "glow_beats": max(glow_beats, 0.01)}
        inputs: dict[str, object] = {
            "origin": origin,
            "tile": camera.tile,
            "backdrop": [value / 255 for value in theme.PALETTES[self.terrain.kind].backdrop[:3]],
            "lantern": lantern,
            "seen": self._seen,
        }
        if far:
            shrink = math.ceil(1 / camera.tile)
            overview = self._overview(shrink, show_route)
            overview.filter = (context.NEAREST if camera.tile >= 2 else context.LINEAR,) * 2
            inputs |= {**search, "overview": overview, "covers": (overview.width * shrink, overview.height * shrink)}
        else:
            self._ground = self._ground or self._packed_ground()
            first_cell = tuple(int(at) for at in camera.place_at(shown.x, shown.y))
            quarters = _scratch(context, *(2 * int(length // camera.tile) + 4 for length in camera.view[2:]))
            with quarters.activate():
                cells = {"ground": self._ground, "first_cell": first_cell, "show_route": show_route}
                _run(context, "quarters", {**search, **cells}, MARKS=bool(timeline))
            atlas = _atlas(context, self.terrain.kind, int(camera.tile), bool(timeline))
            inputs |= {"quarters": quarters.color_attachments[0], "first_cell": first_cell, "atlas": atlas}
        _run(context, "board", inputs, FAR=far, MARKS=far and bool(timeline), FOG=bool(self._seen))

    def _cell_texture(self, data: bytes, components: int, dtype: str) -> Texture2D:
        size = self.terrain.width, self.terrain.height
        nearest, clamp = self._context.NEAREST, self._context.CLAMP_TO_EDGE
        return self._context.texture(
            size, components=components, dtype=dtype, data=data, filter=(nearest, nearest), wrap_x=clamp, wrap_y=clamp
        )

    def _packed_ground(self) -> Texture2D:
        width, height = self.terrain.width, self.terrain.height
        corners = self.terrain.corners()
        layers = [corners.crop((x, y, x + width, y + height)) for y in (0, 1) for x in (0, 1)]
        packed = ImageMath.lambda_eval(
            lambda v: v["cell"] + v["nw"] * 2**8 + v["ne"] * 2**13 + v["sw"] * 2**18 + v["se"] * 2**23,
            cell=self.terrain.image,
            nw=layers[0],
            ne=layers[1],
            sw=layers[2],
            se=layers[3],
        )
        return self._cell_texture(packed.tobytes(), 1, "u4")

    def _overview(self, shrink: int, with_route: bool) -> Texture2D:
        if (shrink, with_route) not in self._overviews:
            flat = self.terrain.overview(shrink)
            image = Image.alpha_composite(
                Image.new("RGBA", flat.size, theme.PALETTES[self.terrain.kind].backdrop), flat
            )
            if with_route and self._timeline:
                links = Image.frombytes("L", self.terrain.image.size, self._timeline.route_links)
                route = links.getchannel(0).point([0] + [255] * 255).reduce(shrink)
                route = route.filter(ImageFilter.BoxBlur(1)) if shrink > 1 else route
                image.paste(theme.faded(theme.ROUTE, 0.5), mask=route.point([0] * 20 + [255] * 236))
            clamp = self._context.CLAMP_TO_EDGE
            self._overviews[shrink, with_route] = self._context.texture(
                image.size, data=image.tobytes(), wrap_x=clamp, wrap_y=clamp
            )
        return self._overviews[shrink, with_route]
