"""What a style supplies: the colours of the page, and the pictures of a board."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from PIL import Image

from game.art.artwork import RGBA
from game.art.tiles import Box
from game.core.terrain import Piece, Terrain
from game.pictures.canvas import Card


class Colours(NamedTuple):
    ground: RGBA
    text: RGBA
    muted: RGBA
    accent: RGBA
    good: RGBA
    bad: RGBA
    route: RGBA
    ink: RGBA
    """For words on something light, such as a cell or a node."""
    halo: RGBA


class Cards(NamedTuple):
    panel: Card
    entry: Card
    new_entry: Card
    # The nodes of a tree.
    visited: Card
    frontier: Card
    current: Card
    route: Card
    replaced: Card


class Style(ABC):
    """The marks are `visited`, `frontier`, `dead_end`, `current`, and `route_arm`, which points right."""

    colours: Colours
    cards: Cards

    @abstractmethod
    def ground(self, terrain: Terrain, bounds: Box, tile: int) -> Image.Image:
        """The floors and the walls."""

    @abstractmethod
    def piece(self, piece: Piece, pixels: int) -> Image.Image: ...

    @abstractmethod
    def mark(self, name: str, pixels: int) -> Image.Image: ...

    @abstractmethod
    def wash(self, mark: str) -> RGBA:
        """A mark's colour without its shape, to write on."""

    @abstractmethod
    def from_afar(self, name: str) -> RGBA:
        """The colour of a tile or a mark, where cells are too small for pictures."""
