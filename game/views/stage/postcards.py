"""A level in its place, as a small picture with round corners. In fog it shows only what the first step will."""

import math
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.art.mosaic import tiled
from game.core.level import Level
from game.views import images
from game.views.stage.look import Look, load_look
from game.views.stage.places import Block
from game.views.stage.thumbnails import thumbnail
from game.views.stage.tile_art import extent_of

_FINE = 4
_CORNER, _MARGIN = 0.075, 0.06
"""As shares of the height."""
_FARTHEST_SIGHT = 3
_FIREFLIES = ((0.58, 0.16, 5), (0.7, 0.42, 3), (0.9, 0.2, 4), (0.52, 0.8, 3), (0.1, 0.9, 4), (0.34, 0.93, 3))
"""How far across and down each is, and its size in fortieths of the height."""


def postcard(level: Level, look: Look, width: int, height: int) -> Image.Image:
    width, height = max(width, 8), max(height, 8)
    picture = _ground(look, width, height).copy()
    if level.fog:
        _lay_night(picture, level, look)
    else:
        margin = round(height * _MARGIN)
        board = thumbnail(level.puzzle, look, width - 2 * margin, height - 2 * margin)
        picture.alpha_composite(board, ((width - board.width) // 2, (height - board.height) // 2))
    picture.putalpha(_outline(width, height))
    return picture


@lru_cache(4)
def _ground(look: Look, width: int, height: int) -> Image.Image:
    ground, square = Image.new("RGBA", (width, height)), images.resampled(look.art[look.ground.art], height)
    for left in range(0, width, height):
        ground.paste(square, (left, 0))
    return ground


@lru_cache(4)
def _outline(width: int, height: int) -> Image.Image:
    shape = Image.new("L", (width * _FINE, height * _FINE))
    box = 0, 0, shape.width - 1, shape.height - 1
    ImageDraw.Draw(shape).rounded_rectangle(box, round(shape.height * _CORNER), 255)
    return shape.reduce(_FINE)


def _lay_night(picture: Image.Image, level: Level, look: Look) -> None:
    """A close view of the player in the lantern's light. The other pieces shine from afar, as they do in play."""
    puzzle, (width, height) = level.puzzle, picture.size
    terrain, pieces, player = puzzle.terrain(), puzzle.pieces(puzzle.initial), puzzle.player_cell(puzzle.initial)
    (row, column), reach, whole = divmod(player, terrain.width), min(level.fog, _FARTHEST_SIGHT), extent_of(terrain)
    near = Block(
        max(column - reach, whole.left),
        max(row - reach, whole.top),
        min(column + reach + 1, whole.right),
        min(row + reach + 1, whole.bottom),
    )
    tile = max(height // 5, 1)

    def place_of(cell: int) -> tuple[int, int]:
        """The whole board is squeezed into the middle of the picture."""
        down, right = divmod(cell, terrain.width)
        across, along = (right + 0.5 - whole.left) / whole.rect.width, (down + 0.5 - whole.top) / whole.rect.height
        return round(width * (0.2 + 0.68 * across)), round(height * (0.24 + 0.58 * along))

    x, y = place_of(player)
    corner = x - math.ceil((column - near.left + 0.5) * tile), y - math.ceil((row - near.top + 0.5) * tile)
    picture.alpha_composite(tiled(terrain, [it for it in pieces if it.cell == player], look, near, tile), corner)
    picture.paste(ImageChops.overlay(picture, Image.new("RGBA", picture.size, look.effects.lantern)))
    dark = Image.new("L", picture.size, 255)
    light = _lantern(round((reach + 0.5) * tile))
    dark.paste(0, (x - light.width // 2, y - light.height // 2), light)
    picture.paste(_night(look, width, height), mask=dark)
    for piece in pieces:
        if piece.cell != player:
            figure = images.resampled(look.art[look.pieces[piece.name].still(piece.pose)], tile * 5 // 4)
            _shine(picture, place_of(piece.cell), tile * 5 // 2, 110)
            picture.alpha_composite(figure, tuple(at - figure.width // 2 for at in place_of(piece.cell)))


@lru_cache(4)
def _lantern(radius: int) -> Image.Image:
    """Its light has died away at the radius."""
    light = Image.new("L", (2 * radius, 2 * radius))
    ImageDraw.Draw(light).circle((radius, radius), radius * 0.72, 255)
    return light.filter(ImageFilter.GaussianBlur(radius * 0.11))


@lru_cache(4)
def _night(look: Look, width: int, height: int) -> Image.Image:
    """The bare ground, with no board on it."""
    night = Image.blend(_ground(look, width, height), Image.new("RGBA", (width, height), look.effects.unseen), 0.8)
    for across, down, size in _FIREFLIES:
        place = round(across * width), round(down * height)
        _shine(night, place, size * height // 40, 130)
        _shine(night, place, size * height // 120, 255)
    return night


def _shine(picture: Image.Image, place: tuple[int, int], side: int, strength: int) -> None:
    glow = images.resampled(load_look("journey").art["glow"], side).getchannel("A")
    corner = place[0] - glow.width // 2, place[1] - glow.height // 2
    picture.paste((255, 226, 130, 255), corner, glow.point(lambda alpha: alpha * strength // 255))
