"""Read a file of art at the very pixels at which it is drawn."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

SMALL_FOLDER, SHRINK = "small", 4
_SHARP_ENOUGH = 0.8
_FRAMES_IN_A_STRIP = 16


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
