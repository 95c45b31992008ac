"""What a piece looks like, and a character's pictures at the size at which it is drawn."""

from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import arcade
from PIL import Image, ImageChops

from game.art.artwork import RGBA, PieceArt
from game.views import images

_MOST_TEXTURES = 24
"""Enough to walk and push in every direction, and to fidget. Each holds its place in the atlas."""
_FOR_EVERY_STEP = ("", "step1", "step2", "pass", "push1", "push2")


class Frame(NamedTuple):
    """The picture `ART_FACING_ACTION`, or `ART_FACING` at rest. Those that face right serve for the left too."""

    facing: str
    action: str = ""


class Costume:
    def __init__(self, piece: PieceArt, files: dict[str, Path], pixels: int) -> None:
        self.pixels, self._piece, self._files = pixels, piece, files
        self._dressed = lru_cache(_MOST_TEXTURES)(partial(_dressed, piece.fur, pixels))
        self._unrehearsed = [
            Frame(facing, action)
            for action in _FOR_EVERY_STEP
            for facing in "rdu"
            if _name(piece.art, facing, action) in files
        ]

    def texture(self, frame: Frame) -> arcade.Texture:
        """For an action that was not drawn from this side, it stands at rest."""
        piece, files, facing = self._piece, self._files, "r" if frame.facing == "l" else frame.facing
        body = files.get(_name(piece.art, facing, frame.action)) or files[_name(piece.art, facing)]
        return self._dressed(body, files[_name(piece.wears, facing)] if piece.wears else None)

    def rehearse(self, wholly: bool) -> None:
        """Have ready the frames that a step needs: all of them, or one more."""
        while self._unrehearsed:
            images.send_to_gpu(self.texture(self._unrehearsed.pop(0)))
            if not wholly:
                break


def _name(*parts: str) -> str:
    return "_".join(part for part in parts if part)


def _dressed(fur: RGBA | None, pixels: int, body: Path, accessory: Path | None) -> arcade.Texture:
    picture = images.resampled(body, pixels)
    if fur:
        picture = dyed(picture, fur)
    if accessory:
        picture = Image.alpha_composite(picture, images.resampled(accessory, pixels))
    return images.as_texture(picture)


def dyed(picture: Image.Image, fur: RGBA) -> Image.Image:
    """As with a green screen, a pixel is fur by as much as it has more green than blue. Shading and edges survive."""
    red, green, blue, alpha = picture.split()
    amount = ImageChops.subtract(green, blue)
    bare = Image.merge("RGB", (red, ImageChops.darker(green, blue), blue))
    dye = ImageChops.multiply(amount.convert("RGB"), Image.new("RGB", picture.size, fur[:3]))
    return Image.merge("RGBA", (*ImageChops.add(bare, dye).split(), alpha))
