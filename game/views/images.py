"""Art as textures, resampled to the very pixels at which it is drawn. Arcade's atlas has no mipmaps to do that."""

import itertools
from functools import cache, lru_cache
from pathlib import Path

import arcade
from PIL import Image

from game.resources import bundled

SMALL_FOLDER, SHRINK = "small", 4
_SHARP_ENOUGH = 0.8
_FRAMES_IN_A_STRIP = 16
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


def _read(file: Path) -> Image.Image:
    with Image.open(file) as opened:
        image: Image.Image = opened.convert("RGBA")
    return image


_full_size = lru_cache(4)(_read)


@cache
def _size(file: Path) -> tuple[int, int]:
    with Image.open(file) as image:
        return image.width, image.height


@lru_cache(64)
def _shrunk(file: Path) -> Image.Image:
    """Large art is slow to read, so a look may have it ready at a quarter of the size."""
    ready = file.parent / SMALL_FOLDER / file.name
    return _read(ready) if ready.exists() else _read(file).reduce(SHRINK)


def resampled_afresh(file: Path, pixels: int, frame: int = 0) -> Image.Image:
    """A picture of this height, or one square frame of a strip."""
    _width, height = _size(file)
    image = _full_size(file) if pixels > height / SHRINK * _SHARP_ENOUGH else _shrunk(file)
    if image.width == _FRAMES_IN_A_STRIP * image.height:
        image = image.crop((frame * image.height, 0, (frame + 1) * image.height, image.height))
    pixels = max(pixels, 1)
    return image.resize((round(pixels * image.width / image.height), pixels), Image.Resampling.LANCZOS)


@lru_cache(256)
def resampled(file: Path, pixels: int, frame: int = 0) -> Image.Image:
    """The same, kept for the next caller, who must not change it. Large art is better not kept."""
    return resampled_afresh(file, pixels, frame)


@cache
def aspect(file: Path) -> float:
    """Width over height."""
    width, height = _size(file)
    return 1 if width == _FRAMES_IN_A_STRIP * height else width / height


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
