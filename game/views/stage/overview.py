"""A board with too many cells in view for sprites: flat colours and a search's marks, drawn by a shader."""

import math
from functools import lru_cache

import arcade
from arcade.gl import CLAMP_TO_EDGE, LINEAR, NEAREST, Geometry, Program, Texture2D, geometry
from PIL import Image, ImageFilter

from game.core.terrain import Terrain
from game.lab.timeline import Timeline
from game.resources import bundled
from game.views import theme
from game.views.stage.look import Look
from game.views.stage.search_marks import SearchMoment
from game.views.stage.tile_art import extent_of, flat_picture

_TIMES = ("added_at", "visited_at", "dead_at")


@lru_cache(2)
def _program(context: arcade.ArcadeContext, with_search: bool) -> tuple[Program, Geometry]:
    shaders = bundled("assets") / "shaders"
    program = context.load_program(
        vertex_shader=shaders / "overview.vert",
        fragment_shader=shaders / "overview.frag",
        defines={"SEARCH": str(int(with_search))},
    )
    return program, geometry.quad_2d_fs()


class Overview:
    def __init__(self, terrain: Terrain, look: Look) -> None:
        self._context = arcade.get_window().ctx
        self._terrain, self._look = terrain, look
        self._size = terrain.width, terrain.height
        self._extent = extent_of(terrain)
        self._timeline: Timeline | None = None
        self._times: list[Texture2D] = []
        self._pictures: dict[tuple[int, Timeline | None], Texture2D] = {}

    def draw(self, tile: float, search: SearchMoment | None) -> None:
        if search and search.timeline is not self._timeline:
            self._upload(search.timeline)
        shrink = math.ceil(1 / tile)
        picture = self._picture(shrink, search.timeline if search and search.shows_route else None)
        picture.filter = (NEAREST, NEAREST) if tile >= 2 else (LINEAR, LINEAR)
        picture.use(0)
        program, rectangle = _program(self._context, search is not None)
        program["board"] = self._extent
        program["picture"] = 0
        program["picture_covers"] = picture.width * shrink, picture.height * shrink
        if search:
            self._describe(program, search, tile)
        rectangle.render(program)

    def _describe(self, program: Program, search: SearchMoment, tile: float) -> None:
        for unit, (name, times) in enumerate(zip(_TIMES, self._times, strict=True), 1):
            times.use(unit)
            program[name] = unit
        for name in ("frontier", "visited", "dead_end"):
            program[name] = self._look.marks[name].from_afar.normalized
        program["beat"] = search.beat
        program["glow_beats"] = max(search.glow_beats, 0.01)
        # With several cells to a pixel, sampling only the rooms of a maze avoids a moiré of its walls.
        program["cells_a_sample"] = 2 if tile < 2 else 1

    def _upload(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._pictures = {key: picture for key, picture in self._pictures.items() if key[1] is None}
        self._times = [
            self._context.texture(
                self._size, components=1, dtype="i4", data=getattr(timeline, name), filter=(NEAREST, NEAREST)
            )
            for name in _TIMES
        ]

    def _picture(self, shrink: int, route_of: Timeline | None) -> Texture2D:
        """With a pixel for each square of `shrink` cells."""
        if (shrink, route_of) not in self._pictures:
            image = flat_picture(self._terrain, self._look, beyond=self._look.ground.from_afar)
            if shrink > 1:
                image = image.convert("RGB").reduce(shrink).convert("RGBA")
            if route_of:
                self._add_route(image, route_of, shrink)
            self._pictures[shrink, route_of] = self._context.texture(
                image.size, data=image.tobytes(), wrap_x=CLAMP_TO_EDGE, wrap_y=CLAMP_TO_EDGE
            )
        return self._pictures[shrink, route_of]

    def _add_route(self, image: Image.Image, timeline: Timeline, shrink: int) -> None:
        links = Image.frombuffer("L", self._size, bytes(timeline.route_links))
        route = links.point(_at_least(1)).reduce(shrink)
        if shrink > 1:
            route = route.filter(ImageFilter.BoxBlur(1))
        colour = theme.faded(self._look.marks["route"].from_afar, 0.5)
        image.paste(colour, mask=route.point(_at_least(20)))


def _at_least(value: int) -> list[int]:
    """A table that makes such pixels white, and the others black."""
    return [0] * value + [255] * (256 - value)
