"""One cell of a drawing, as a small picture beside its name."""

import arcade
from arcade import Rect
from PIL import Image

from game.art.tiles import ALONE, floor_picture, joined_picture
from game.core.drawing import Symbol
from game.views import images
from game.views.stage.look import Look
from game.views.widgets.canvas import Canvas, remembered


@remembered
def paint_sample(canvas: Canvas, place: Rect, symbol: Symbol, look: Look) -> None:
    canvas.picture(_sample(look, symbol.tile, round(place.height * canvas.scale)), place)
    if symbol.piece:
        canvas.art(look.art[look.pieces[symbol.piece].still(symbol.pose)], place)


def _sample(look: Look, tile: str, pixels: int) -> arcade.Texture:
    """One cell of a tile, alone on the floor."""
    picture = floor_picture(look, "floor" if tile == "wall" else tile, 0, pixels)
    if tile == "wall" or look.tiles[tile].joins:
        picture = Image.alpha_composite(picture, joined_picture(look, tile, ALONE, pixels))
    return images.as_texture(picture)
