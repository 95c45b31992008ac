"""Steps 1 and 2 for a PNG. Its cells are called `dark` and `light`, and a spot of colour by that colour's name."""

import colorsys
import io
import math
from itertools import accumulate, groupby
from typing import cast

from PIL import Image, ImageChops, PngImagePlugin

from game.core.errors import GameError
from game.formats.grids.sheet import Sheet
from game.maze.rules import MAX_SIDE

Colour = tuple[int, int, int]

_DARK, _LIGHT = "#", "."
_HUES = ("red", "yellow", "green", "cyan", "blue", "magenta")
_MOST_COLOURS = 4096
_LEAST_CONTRAST = 40
_SMALLEST_UNEVEN_BLOCK = 4
_LEAST_SHARE_OF_TWO_TONES = 0.75


def cut(data: bytes) -> Sheet:
    picture = _decoded(data)
    dark, light, marks = _colours(picture)
    spots = {name: _where(colour, picture) for name, colour in marks.items()}
    threshold = (_brightness(dark) + _brightness(light)) / 2
    tones = picture.convert("L").point(lambda brightness: 255 if brightness < threshold else 0)
    for spot in spots.values():
        tones.paste(0, mask=spot)
    box = _inside_the_margin(tones)
    tones = tones.crop(box)
    down, across = _middles(_runs(tones), _runs(tones.transpose(Image.Transpose.TRANSPOSE)))
    pixels, width = tones.tobytes().translate(bytes.maketrans(b"\xff\0", f"{_DARK}{_LIGHT}".encode())), tones.width
    lines = [pixels[y * width : (y + 1) * width].decode() for y in down]
    rows = lines if len(across) == width else ["".join(map(line.__getitem__, across)) for line in lines]
    names = {_DARK: "dark", _LIGHT: "light"}
    for name, spot in spots.items():
        if _mark(rows, name[0], spot.crop(box), down, across):
            names[name[0]] = name
    return Sheet.of_rows(rows, names, True)


def _decoded(data: bytes) -> Image.Image:
    """On white, where it is transparent. Only its header is read before its size is checked."""
    try:
        picture: Image.Image = PngImagePlugin.PngImageFile(io.BytesIO(data))
        if max(picture.size) > MAX_SIDE:
            size = f"{picture.width} x {picture.height}"
            raise GameError(
                "the picture is {size} pixels, past the limit of {limit} x {limit}", size=size, limit=f"{MAX_SIDE:,}"
            )
        if picture.mode.startswith("I"):
            picture = picture.point(lambda value: value / 256).convert("L")
        if picture.has_transparency_data:
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
        return picture.convert("RGB")
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise GameError("the PNG is damaged: {cause}", cause=error) from None


def _inside_the_margin(tones: Image.Image) -> tuple[int, int, int, int]:
    """What is light around an outer wall is a margin. Around a few scattered walls it is floor."""
    box = tones.getbbox()
    assert box
    left, top, right, bottom = box
    edges = [tones.crop((left, y, right, y + 1)) for y in (top, bottom - 1)]
    edges += [tones.crop((x, top, x + 1, bottom)) for x in (left, right - 1)]
    outline = b"".join(edge.tobytes() for edge in edges)
    is_scattered = outline.count(255) < 0.65 * len(outline)
    in_blocks = math.gcd(*box, *tones.size) == math.gcd(right - left, bottom - top, *_runs(tones.crop(box)))
    return (0, 0, *tones.size) if is_scattered and in_blocks else box


def _brightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _colours(picture: Image.Image) -> tuple[Colour, Colour, dict[str, Colour]]:
    """The dark tone, the light one, and any bright colours besides."""
    counted = sorted(cast(list[tuple[int, Colour]], picture.getcolors(_MOST_COLOURS) or []), reverse=True)
    not_two_tones = GameError("the picture is not of two tones: draw the walls dark and the floor light")
    if not counted:
        raise not_two_tones
    first = counted[0][1]
    second = next((c for _, c in counted if abs(_brightness(c) - _brightness(first)) > 2 * _LEAST_CONTRAST), None)
    second = second or next((c for _, c in counted if abs(_brightness(c) - _brightness(first)) > _LEAST_CONTRAST), None)
    if second is None:
        raise not_two_tones
    others = [(n, c) for n, c in counted if min(math.dist(c, first), math.dist(c, second)) > 2 * _LEAST_CONTRAST]
    if sum(count for count, _ in others) > (1 - _LEAST_SHARE_OF_TWO_TONES) * picture.width * picture.height:
        raise not_two_tones
    marks: dict[str, Colour] = {}
    for _count, colour in others:
        hue, saturation, _value = colorsys.rgb_to_hsv(*colour)
        if saturation > 0.6:
            marks.setdefault(_HUES[round(hue * 6) % 6], colour)
    dark, light = sorted((first, second), key=_brightness)
    return dark, light, marks


def _where(colour: Colour, picture: Image.Image) -> Image.Image:
    """A mask of the pixels that have this colour, or nearly."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour)).convert("L")
    return difference.point(lambda amount: 255 if amount < 12 else 0)


def _runs(tones: Image.Image) -> list[int]:
    """How many rows of pixels are the same, from the top down."""
    pixels, width = tones.tobytes(), tones.width
    rows = (pixels[at : at + width] for at in range(0, len(pixels), width))
    return [len(list(same)) for _row, same in groupby(rows)]


def _middles(down: list[int], across: list[int]) -> tuple[list[int], list[int]]:
    """The pixel in the middle of each row of cells, and of each column."""
    thin = down[0]
    pitch = thin + min((run for run in down + across if run > thin), default=0)
    edges = [*accumulate(down), *accumulate(across)]
    if pitch >= max(5 * thin, 8) and all(edge % pitch in (0, thin) for edge in edges):
        return _middles_of_rooms(sum(down), thin, pitch), _middles_of_rooms(sum(across), thin, pitch)
    block = _block_size(down, across)
    return _middles_of_blocks(down, block), _middles_of_blocks(across, block)


def _middles_of_rooms(length: int, thin: int, pitch: int) -> list[int]:
    """The walls are thin lines between wide rooms. Each of them becomes a cell."""
    middles = (wall + offset for wall in range(0, length, pitch) for offset in (thin // 2, (thin + pitch) // 2))
    return [middle for middle in middles if middle < length]


def _block_size(down: list[int], across: list[int]) -> int:
    runs = down + across
    block = math.gcd(*runs)
    # In a picture that was scaled, the blocks differ by a pixel or two. Its outer wall is one block thick.
    wall = min(max(down[:2]) if down[0] == 1 else down[0], max(across[:2]) if across[0] == 1 else across[0])
    if block > 1 or wall < _SMALLEST_UNEVEN_BLOCK:
        return block
    in_blocks = sum(run for run in runs if abs(run - wall * round(run / wall)) <= run / 4)
    return wall if in_blocks > 0.85 * sum(runs) and sum(wall / 2 < run < 1.5 * wall for run in runs) > 5 else 1


def _middles_of_blocks(runs: list[int], block: int) -> list[int]:
    """A run that is far less than a block is a blurred edge, and gives no cell."""
    middles = []
    for start, length in zip(accumulate(runs, initial=0), runs, strict=False):
        cells = round(length / block)
        middles += [start + length * (2 * number + 1) // (2 * cells) for number in range(cells)]
    return middles


def _mark(rows: list[str], symbol: str, spot: Image.Image, down: list[int], across: list[int]) -> bool:
    """Put a spot of colour into its cell. One that spreads over many, as a drawn route does, is left as floor."""
    box = spot.getbbox()
    if not box:
        return False
    left, top, right, bottom = box
    if sum(top <= y < bottom for y in down) > 3 or sum(left <= x < right for x in across) > 3:
        return False
    row = min(range(len(down)), key=lambda number: abs(2 * down[number] + 1 - top - bottom))
    column = min(range(len(across)), key=lambda number: abs(2 * across[number] + 1 - left - right))
    rows[row] = rows[row][:column] + symbol + rows[row][column + 1 :]
    return True
