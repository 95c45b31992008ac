"""The ten digits as textures. A race has five counts that change in every frame, and texts cannot keep up with that."""

import string
from functools import lru_cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from game.views import images
from game.views.widgets.typesetter import Style


@lru_cache(16)
def digit_textures(style: Style) -> dict[str, arcade.Texture]:
    """They are all of one size, and stand on their baseline with a pixel to spare."""
    file = arcade.resources.resolve(style.face.file)
    font = ImageFont.truetype(file, max(style.pixels, 1), layout_engine=ImageFont.Layout.BASIC)
    size = round(max(map(font.getlength, string.digits))) + 1, style.pixels + 1
    textures = {}
    for digit in string.digits:
        coverage = Image.new("L", size)
        ImageDraw.Draw(coverage).text((size[0] / 2, style.pixels), digit, 255, font, anchor="ms")
        textures[digit] = images.white_shape(coverage)
        images.send_to_gpu(textures[digit])
    return textures
