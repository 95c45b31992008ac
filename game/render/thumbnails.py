"""Still pictures of levels, for the menu and the picker."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter

from game.core.puzzle import Puzzle
from game.maze.rules import Maze
from game.render import images, theme
from game.render.tiles import BESIDE_FLOOR, FLOOR, SPECIAL, WALL, Terrain, ground_tiles
from game.warehouse.bit_sets import bits
from game.warehouse.rules import Warehouse

_SMALLEST_TILE = 5

_small_tiles, _small_sprite = lru_cache(16)(ground_tiles), lru_cache(48)(images.resampled)


def thumbnail(puzzle: Puzzle, width: int, height: int, fog: int = 0) -> Image.Image:
    terrain = Terrain.of(puzzle)
    left, top, right, bottom = terrain.extent
    fit = min(width / (right - left), height / (bottom - top), height / 4.5)
    if fit < _SMALLEST_TILE:
        flat = terrain.overview()
        for cell in bits(puzzle.initial.crates):
            flat.putpixel(divmod(cell, terrain.width)[::-1], theme.rgb(0xD98F3F))
        size = max(round((right - left) * fit), 1), max(round((bottom - top) * fit), 1)
        picture = flat.crop(terrain.extent).resize(size, Image.Resampling.BOX)
    else:
        fit = int(fit)
        picture = _tiled(puzzle, terrain, fit).crop((left * fit, top * fit, right * fit, bottom * fit))
    if fog:
        row, column = divmod(puzzle.initial.player, terrain.width)
        _hide_in_fog(picture, (column + 0.5 - left) * fit, (row + 0.5 - top) * fit, (fog + 0.5) * fit)
    return picture


def _tiled(puzzle: Puzzle, terrain: Terrain, size: int) -> Image.Image:
    tiles = _small_tiles(terrain.kind, size)
    picture = Image.new("RGBA", ((terrain.width + 1) * size, (terrain.height + 1) * size))
    corners, across = terrain.corners().tobytes(), terrain.width + 1
    for cell, value in enumerate(terrain.cells):
        row, column = divmod(cell, terrain.width)
        around = corners[cell + row : cell + row + 2] + corners[cell + row + across : cell + row + across + 2]
        if value in (FLOOR, SPECIAL) or (value == WALL and min(around) >= BESIDE_FLOOR - 1):
            picture.paste(tiles[18 if value == SPECIAL else 16 + (row + column) % 2], (column * size, row * size))
    walls = Image.new("RGBA", picture.size)
    for at, corner in enumerate(corners):
        if corner & 15:
            walls.paste(tiles[corner & 15], (at % across * size - size // 2, at // across * size - size // 2))
    picture.alpha_composite(walls)
    for name, cells in _pieces(puzzle).items():
        sprite = _small_sprite(name, size)
        for cell in cells:
            picture.alpha_composite(sprite, (cell % terrain.width * size, cell // terrain.width * size))
    return picture


def _pieces(puzzle: Puzzle) -> dict[str, list[int]]:
    if isinstance(puzzle, Maze):
        return {"cheese": [puzzle.exit], "mouse": [puzzle.start]}
    assert isinstance(puzzle, Warehouse)
    player, crates = puzzle.initial
    return {
        "crate": list(bits(crates & ~puzzle.goals)),
        "crate_home": list(bits(crates & puzzle.goals)),
        "android_d": [player],
    }


def _hide_in_fog(picture: Image.Image, x: float, y: float, radius: float) -> None:
    fog = Image.new("L", picture.size, 255)
    ImageDraw.Draw(fog).ellipse((x - radius, y - radius, x + radius, y + radius), 0)
    picture.paste(theme.WARM.bar, mask=fog.filter(ImageFilter.BoxBlur(radius / 4)))
