"""Art as textures, resampled to the very pixels at which it is drawn. Arcade's atlas has no mipmaps to do that."""

import itertools
from functools import cache, lru_cache
from pathlib import Path

import arcade
from PIL import Image

from game.art.resampling import aspect as aspect
from game.art.resampling import resampled as resampled
from game.art.resampling import resampled_afresh as resampled_afresh
from game.resources import bundled

_serial = itertools.count()


def as_texture(image: Image.Image) -> arcade.Texture:
    """Arcade would otherwise hash the pixels and trace an outline for collisions."""
    return arcade.Texture(image, hash=f"image {next(_serial)}", hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def send_to_gpu(texture: arcade.Texture) -> None:
    """Now, rather than in the frame that first shows it."""
    arcade.get_window().ctx.default_atlas.add(texture)


@cache
def icon(name: str) -> Path:
    return bundled("assets") / "icons" / f"{name}.png"


@lru_cache(64)
def texture(file: Path, pixels: int, frame: int = 0) -> arcade.Texture:
    """Few are kept, since each holds its place in the atlas."""
    return as_texture(resampled(file, pixels, frame))


@lru_cache(16)
def turned(file: Path, pixels: int, degrees: float) -> arcade.Texture:
    """Clockwise. A sprite that is turned where it stands has jagged edges."""
    large = resampled(file, 2 * pixels).rotate(-degrees, Image.Resampling.BICUBIC)
    return as_texture(large.resize((pixels, pixels), Image.Resampling.LANCZOS))


def white_shape(coverage: Image.Image) -> arcade.Texture:
    """A sprite's colour then gives it any other."""
    image = Image.new("RGBA", coverage.size, "white")
    image.putalpha(coverage)
    return as_texture(image)


@cache
def solid() -> arcade.Texture:
    return white_shape(Image.new("L", (4, 4), 255))
