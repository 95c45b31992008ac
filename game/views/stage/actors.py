"""The pieces as sprites. Each is told where it is and what it is doing, and animates itself."""

import math
from functools import lru_cache
from pathlib import Path

import arcade
from PIL import Image

from game.views import images
from game.views.stage.look import Look
from game.views.stage.places import ANGLES, VECTORS, Place

HOP_SECONDS = 1.0
MEAL_SECONDS = 0.7
_IN_FRONT_OF_ALL = 10_000


class Actor(arcade.Sprite):
    rank = 0.03
    """In one row, the higher rank is in front. A wall's is 0."""
    is_lively = True
    """Whether it is a character or its prize. Such an actor cheers a win, and is kept large enough to be seen."""

    def __init__(self, name: str, look: Look) -> None:
        super().__init__(images.solid())
        self.name, self.look, self.costume = name, look, look.pieces[name]
        self.place: Place = 0, 0
        self.facing = "d"
        self.pose = self.next_pose = ""
        self.alarm = ""
        """A pose that overrides the others."""
        self.share = 0.0
        """Of the step that it is taking."""
        self.is_pushing = False
        self.lean = 0.0
        """Into what blocks its way, in cells."""
        self.cheering = 0.0
        """The seconds since a win."""
        self.is_calm = False
        self.tile = self.least_pixels = 1.0

    @property
    def is_turning(self) -> bool:
        return False

    @property
    def hop(self) -> float:
        """How high it is, from 0 to 1, in its two jumps for joy."""
        if self.is_calm or self.cheering > HOP_SECONDS:
            return 0
        return abs(math.sin(self.cheering / HOP_SECONDS * math.tau))

    @property
    def pixels(self) -> int:
        side = max(self.tile, self.least_pixels if self.is_lively else 1)
        # An even number more than a cell, so that it is centred on whole pixels.
        return int(side) + 2 * round(side * (self.costume.size - 1) / 2)

    def art(self, suffix: str = "") -> Path:
        return self.look.art[f"{self.costume.art}_{suffix}" if suffix else self.costume.art]

    def rehearse(self) -> None:
        """Have ready the pictures that it will soon need, so that none holds up a step."""

    def idle(self, seconds: float, is_lively: bool) -> bool:
        """Returns whether its picture changed."""
        return False

    def _load(self, *suffixes: str) -> None:
        for suffix in suffixes:
            images.send_to_gpu(images.texture(self.art(suffix), self.pixels))

    def wear(self, texture: arcade.Texture, forward: float = 0, up: float = 0, zoom: float = 1) -> None:
        (x, y), (right, upwards) = self.place, VECTORS[self.facing]
        forward += self.lean
        side = texture.width / self.tile * zoom
        self.texture, self.size = texture, (side, side)
        self.position = x + right * forward, y + upwards * forward + up
        is_enlarged = self.is_lively and self.tile < self.least_pixels
        # It comes in front of a row when it reaches the middle of it.
        self.depth = math.floor(-y - 0.5) + 0.5 + self.rank + (_IN_FRONT_OF_ALL if is_enlarged else 0)


class Prop(Actor):
    """A thing that is pushed about. It has a picture for each pose, `ART_POSE`, and fades between them."""

    rank = 0.01
    is_lively = False

    def update_animation(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        if self.share and self.pose != self.next_pose:
            self.wear(_blend(self.art(self.pose), self.art(self.next_pose), round(self.share * 6) / 6, self.pixels))
        else:
            self.wear(images.texture(self.art(self.alarm or self.pose), self.pixels))


class Food(Actor):
    """It goes in three bites at a win, and leaves `ART_crumbs`."""

    rank = -0.99
    """It lies low, so whoever comes to eat it from the row above is in front of it."""

    def update_animation(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        bites = math.ceil(self.cheering / MEAL_SECONDS * 3)
        self.wear(_bitten(self.art(), self.art("crumbs"), min(bites, 4), self.pixels))


class Runner(Actor):
    """Seen from above, with its nose up in `ART` and `ART_step`. It turns to face its way."""

    _DEGREES_A_SECOND = 1500

    def __init__(self, name: str, look: Look) -> None:
        super().__init__(name, look)
        self.angle = ANGLES[self.facing]

    @property
    def is_turning(self) -> bool:
        return self._degrees_to_turn() != 0

    def rehearse(self) -> None:
        self._load("step")

    def _degrees_to_turn(self) -> float:
        """The shorter way round: from -180 to 180."""
        return round((ANGLES[self.facing] - self.angle + 180) % 360 - 180, 3)

    def update_animation(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        most = delta_time * self._DEGREES_A_SECOND
        self.angle += min(max(self._degrees_to_turn(), -most), most)
        is_in_mid_step = 0.25 <= self.share < 0.75
        texture = images.texture(self.art("step" if is_in_mid_step else ""), self.pixels)
        self.wear(texture, zoom=1 + self.hop / 6)


class Walker(Actor):
    """Upright, with a picture for each facing: `ART_u`, `ART_u_push` and so on."""

    def rehearse(self) -> None:
        for facing in ANGLES:
            self._load(facing, f"{facing}_push")

    def update_animation(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        facing = "d" if self.hop else self.facing
        if self.is_pushing or self.lean > 0.02:
            self.wear(images.texture(self.art(f"{facing}_push"), self.pixels), forward=0.1)
        else:
            bob = 0 if self.is_calm else 0.06 * math.sin(math.pi * self.share)
            self.wear(images.texture(self.art(facing), self.pixels), up=bob + 0.25 * self.hop)


ACTS: dict[str, type[Actor]] = {"prop": Prop, "food": Food, "runner": Runner, "walker": Walker}


@lru_cache(32)
def _blend(before: Path, after: Path, share: float, pixels: int) -> arcade.Texture:
    return images.as_texture(Image.blend(images.resampled(before, pixels), images.resampled(after, pixels), share))


@lru_cache(16)
def _bitten(food: Path, crumbs: Path, quarters_gone: int, pixels: int) -> arcade.Texture:
    picture = Image.new("RGBA", (pixels, pixels))
    if side := pixels * (4 - quarters_gone) // 4:
        margin = (pixels - side) // 2
        picture.alpha_composite(images.resampled(food, side), (margin, margin))
    if quarters_gone:
        picture.alpha_composite(images.resampled(crumbs, pixels))
    return images.as_texture(picture)
