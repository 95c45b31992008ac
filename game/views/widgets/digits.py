"""The ten digits as textures. A race has five counts that change in every frame, and texts cannot keep up with that."""

from functools import lru_cache

import arcade
from PIL import Image, ImageDraw, ImageFont

from game.views import images, theme
from game.views.widgets.typesetter import Style


@lru_cache(16)
def digit_textures(style: Style) -> dict[str, arcade.Texture]:
    """They are all of one size, and stand on their baseline with a pixel to spare."""
    file = arcade.resources.resolve(theme.FONT_FILES["bold" if style.bold else "regular"])
    font = ImageFont.truetype(file, max(style.pixels, 1), layout_engine=ImageFont.Layout.BASIC)
    size = max(round(font.getlength("0")), 1), style.pixels + 1
    textures = {}
    for digit in "0123456789":
        coverage = Image.new("L", size)
        ImageDraw.Draw(coverage).text((0, style.pixels), digit, 255, font, anchor="ls")
        textures[digit] = images.white_shape(coverage)
        images.send_to_gpu(textures[digit])
    return textures
