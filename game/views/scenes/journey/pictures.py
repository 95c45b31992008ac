"""The pictures of the journey that are put together in the game. Lengths are pixels."""

import math
from functools import lru_cache

import arcade
from PIL import Image, ImageDraw

from game.art.mosaic import mosaic
from game.core.terrain import COMMON_TILES, NOTHING, WALL, Terrain
from game.play.campaign import MOST_STARS
from game.views import images
from game.views.scenes.journey.route import PACE, PERIOD, rise
from game.views.stage.look import Look
from game.views.stage.places import Block

_FINE = 2
"""PIL's shapes are jagged, so they are drawn this much larger."""
_ROAD = ((25, 5, (0, 0, 0, 56)), (23.5, 0, (112, 98, 98, 255)), (20.5, 0, (214, 204, 198, 255)), (18, 2, (255,) * 4))
"""Its shadow, its outline, its bank and its bed: how wide each is and how far down, in units, and its grey."""
_VERGE = 42
_DABS_A_PACE = 40


def road_middle(pace: int) -> float:
    """How far above the road's middle the picture that follows this pace is centred, in units."""
    return (rise(pace) + rise(pace + 1)) / 2


@lru_cache(PERIOD)
def road(pace: int, width: int) -> arcade.Texture:
    """From one pace to the next, in greys that a look's colour tints."""
    scale = width / PACE
    height = round((abs(rise(pace + 1) - rise(pace)) + 2 * _VERGE) * scale)
    picture = Image.new("RGBA", (width * _FINE, height * _FINE))
    pen = ImageDraw.Draw(picture)

    def dab(along: float, radius: float, down: float, colour: tuple[int, ...]) -> None:
        y = height / 2 + (road_middle(pace) - rise(pace + along) + down) * scale
        pen.circle((along * width * _FINE, y * _FINE), radius * scale * _FINE, colour)

    for radius, down, colour in _ROAD:
        for step in range(-_DABS_A_PACE // 4, _DABS_A_PACE * 5 // 4):
            along = step / _DABS_A_PACE
            dab(along, radius + 0.8 * math.sin(3 * math.tau * along), down, colour)
    for along in (0.39, 0.5, 0.61):
        dab(along, 3, 1, (190, 176, 170, 255))
    return images.as_texture(picture.reduce(_FINE))


@lru_cache(2)
def wall(look: Look, tile: int) -> arcade.Texture:
    """One cell of a wall that runs up the window, with room at its sides for its shadow."""
    terrain = Terrain(3, bytes((NOTHING, WALL, NOTHING) * 3), COMMON_TILES)
    picture = mosaic(terrain, look, Block(0, 0, 3, 3), tile)
    return images.as_texture(picture.crop((tile // 2, tile, tile // 2 + 2 * tile, 2 * tile)))


@lru_cache(MOST_STARS + 1)
def star_tag(earned: int, side: int) -> arcade.Texture:
    """Stars on a dark tag, so that they can be read on any ground."""
    edge = side // 5
    width, height = side * MOST_STARS + 4 * edge, side + 2 * edge
    tag = Image.new("RGBA", (width * _FINE, height * _FINE))
    ImageDraw.Draw(tag).rounded_rectangle((0, 0, tag.width - 1, tag.height - 1), tag.height // 2, (24, 16, 30, 170))
    tag = tag.reduce(_FINE)
    for at in range(MOST_STARS):
        star = images.resampled(images.icon("star_full" if at < earned else "star_empty"), side)
        tag.alpha_composite(star, (2 * edge + at * side, edge))
    return images.as_texture(tag)
