"""Which tile goes where, and the tiles at a given size.

Wall tiles sit on the corners between cells, not on the cells. A corner has four cells around it, so sixteen
tiles join up every possible wall, shadows and rounded ends included.
"""

from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageChops

from game.core.puzzle import Puzzle
from game.maze.rules import MUD, OPEN, Maze
from game.render import images, theme
from game.warehouse.bit_sets import bits
from game.warehouse.rules import Warehouse

NOTHING, FLOOR, SPECIAL, WALL = range(4)
"""What a cell is. `SPECIAL` is mud or a goal."""
BESIDE_FLOOR = 16

_ART = {"maze": ("hedge", "earth", "earth_other", "mud"), "warehouse": ("steel", "concrete", "concrete_other", "goal")}
_FLAT = {
    "maze": (theme.rgb(0xE9CE96), theme.rgb(0x7A4F2C), theme.rgb(0x3F7F38)),
    "warehouse": (theme.rgb(0xC2CCD8), theme.rgb(0x25B486), theme.rgb(0x56709A)),
}
_MAZE_CELLS = bytes.maketrans(bytes([0, OPEN, MUD]), bytes([WALL, FLOOR, SPECIAL]))


@dataclass(frozen=True)
class Terrain:
    """All that stands still on a board, frame included."""

    kind: str
    width: int
    cells: bytes

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Terrain":
        if isinstance(puzzle, Maze):
            return cls.of_maze(puzzle.stride, puzzle.cells.translate(_MAZE_CELLS))
        assert isinstance(puzzle, Warehouse)
        cells = bytearray(puzzle.size)
        for mask, value in ((puzzle.floor, FLOOR), (puzzle.goals, SPECIAL), (puzzle.walls, WALL)):
            for cell in bits(mask):
                cells[cell] = value
        return cls("warehouse", puzzle.stride, bytes(cells))

    @classmethod
    def of_maze(cls, width: int, cells: bytes) -> "Terrain":
        """A maze that has its own outer wall, but for an entrance and an exit, is not given a second."""
        border = cells[width : 2 * width] + cells[-2 * width : -width] + cells[1::width] + cells[width - 2 :: width]
        if len(border) - border.count(WALL) <= 2 and len(border) > 26:
            bare = bytearray(cells)
            bare[:width] = bare[-width:] = bytes(width)
            bare[::width] = bare[width - 1 :: width] = bytes(len(cells) // width)
            cells = bytes(bare)
        return cls("maze", width, cells)

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    @cached_property
    def image(self) -> Image.Image:
        return Image.frombytes("L", (self.width, self.height), self.cells)

    @cached_property
    def extent(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of what there is to see."""
        return self.image.getbbox() or (0, 0, self.width, self.height)

    def corners(self) -> Image.Image:
        """For each corner: 1, 2, 4 and 8 for a wall to its NW, NE, SW and SE, plus `BESIDE_FLOOR`."""
        size = (self.width + 1, self.height + 1)
        walls, floors = Image.new("L", size), Image.new("L", size)
        for bit, (x, y) in zip((1, 2, 4, 8), ((-1, -1), (0, -1), (-1, 0), (0, 0)), strict=True):
            shifted = self.image.crop((x, y, x + size[0], y + size[1]))
            walls = ImageChops.add(walls, shifted.point([0, 0, 0, bit] + [0] * 252))
            floors = ImageChops.lighter(floors, shifted.point([0, BESIDE_FLOOR, BESIDE_FLOOR] + [0] * 253))
        return ImageChops.add(walls, floors)

    def overview(self, shrink: int = 1) -> Image.Image:
        """A pixel for each cell, or for each square of `shrink` cells, in flat colours."""
        image = self.image.convert("P")
        image.putpalette(bytes(4) + b"".join(map(bytes, _FLAT[self.kind])), "RGBA")
        return image.convert("RGBA").reduce(shrink)


def ground_tiles(kind: str, pixels: int) -> list[Image.Image]:
    """Sixteen walls, two floors and the special floor."""
    wall, *floors = _ART[kind]
    return [images.resampled(wall, pixels, frame) for frame in range(16)] + [
        images.resampled(name, pixels) for name in floors
    ]


def _mark_tiles(pixels: int) -> list[Image.Image]:
    """Frontier, visited and dead end, then the route's sixteen joints."""
    arm = images.resampled("route_arm", pixels)
    joints = [Image.new("RGBA", arm.size) for _ in range(16)]
    for turn in range(4):
        for links, joint in enumerate(joints):
            if links >> turn & 1:
                joint.alpha_composite(arm.rotate(-90 * turn))
    return [images.resampled(name, pixels) for name in ("frontier", "visited", "dead_end")] + joints


def tile_sheet(kind: str, pixels: int, marks: bool) -> Image.Image:
    """In rows of eight: the ground tiles, the backdrop, and each of a search's marks on each of the three floors."""
    tiles = [*ground_tiles(kind, pixels), Image.new("RGBA", (pixels, pixels), theme.PALETTES[kind].backdrop)]
    if marks:
        tiles += [Image.alpha_composite(floor, mark) for mark in _mark_tiles(pixels) for floor in tiles[16:19]]
    sheet = Image.new("RGBA", (8 * pixels, (len(tiles) + 7) // 8 * pixels))
    for number, tile in enumerate(tiles):
        sheet.paste(tile, (number % 8 * pixels, number // 8 * pixels))
    return sheet
