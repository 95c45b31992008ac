"""The pieces as sprites. Each is told where it is and what it is doing, and animates itself."""

import math
from functools import lru_cache
from pathlib import Path

import arcade
from arcade.types import Color
from PIL import Image

from game.views import images, theme
from game.views.stage import acting
from game.views.stage.acting import BITES, MEAL_SECONDS, UPRIGHT, Moment, Posture
from game.views.stage.costumes import Costume, Frame
from game.views.stage.look import Look
from game.views.stage.places import VECTORS, Place

IN_FRONT_OF_ALL = 10_000
_FEET = 0.4
"""How far they are below the middle of the cell."""
_IN_THE_SHADE = Color(196, 196, 212)
_UNDERFOOT = 1.1
"""This much less depth puts a thing behind whoever steps onto it from the row above."""


def depth_at(place: Place) -> float:
    """A thing comes in front of a row when it reaches the middle of it."""
    return math.floor(-place[1] - 0.5) + 0.5


class Actor(arcade.Sprite):
    rank = 0.03
    """In one row, the higher rank is in front. A wall's is 0."""
    is_lively = True
    """Whether it is a character or its prize. Such an actor cheers a win, and is kept large enough to be seen."""

    def __init__(self, name: str, look: Look) -> None:
        super().__init__(images.solid())
        self.name, self.look, self.piece = name, look, look.pieces[name]
        self.sprites: list[arcade.Sprite] = [self]
        """Itself, and any that go with it."""
        self.place: Place = 0, 0
        self.facing = "d"
        self.pose = self.next_pose = ""
        self.alarm = ""
        """A pose that overrides the others."""
        self.share = 0.0
        """Of the step that it is taking."""
        self.is_wading = self.is_sunk = False
        self.strain = 0.0
        """1 in a push. It ebbs afterwards, so that pushes in a row look like one."""
        self.lean = 0.0
        """Into what blocks its way, in cells."""
        self.aside = 0.0
        """To the right and a little to the front, in cells."""
        self.cheering = 0.0
        """The seconds since a win."""
        self.rested = 0.0
        """The seconds for which it has been left to itself."""
        self.is_calm = self.is_spotlit = self.is_dozing = False
        self.tile = self.least_pixels = 1.0

    @property
    def cell_pixels(self) -> float:
        return max(self.tile, self.least_pixels if self.is_lively else 1)

    @property
    def pixels(self) -> int:
        # An even number more than a cell, so that it is centred on whole pixels.
        return int(self.cell_pixels) + 2 * round(self.cell_pixels * (self.piece.size - 1) / 2)

    def art(self, suffix: str = "") -> Path:
        return self.look.art[f"{self.piece.art}_{suffix}" if suffix else self.piece.art]

    def rehearse(self, wholly: bool) -> None:
        """Have ready one or all of the pictures that it will soon need."""

    def fidget(self) -> object:
        """Whatever tells apart the pictures that it shows as it rests."""
        return None

    def wear(self, texture: arcade.Texture) -> None:
        side = texture.width / self.tile
        self.texture, self.size, self.position = texture, (side, side), self.place
        self.depth = depth_at(self.place) + self.rank + (IN_FRONT_OF_ALL if self.cell_pixels > self.tile else 0)


class Prop(Actor):
    """A thing that is pushed about. It has a picture for each pose, `ART_POSE`, and fades between them."""

    rank = 0.01
    is_lively = False

    def update_animation(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        if self.share and self.pose != self.next_pose:
            self.wear(_blend(self.art(self.pose), self.art(self.next_pose), round(self.share * 6) / 6, self.pixels))
        else:
            self.wear(images.texture(self.art(self.alarm or self.pose), self.pixels))
        if self.pose in self.piece.flat_poses:
            self.depth -= _UNDERFOOT


class Food(Actor):
    """It shows `ART_glint` now and then. At a win it is held up, from `ART_bite1` on, and leaves `ART_crumbs`."""

    rank = -0.99
    """It lies low, so whoever comes to eat it from the row above is in front of it."""

    def fidget(self) -> str:
        return "glint" if self.rested % 3.1 > 2.8 and not self.cheering else ""

    def update_animation(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        is_held = 0 < self.cheering < MEAL_SECONDS
        if is_held:
            picture = f"bite{int(self.cheering / MEAL_SECONDS * BITES) + 1}"
        else:
            picture = "crumbs" if self.cheering else self.fidget()
        self.wear(images.texture(self.art(picture), self.pixels))
        if is_held:
            self.depth += 1.1


class Walker(Actor):
    """A character, whose frames stand on the lower edge of its cell. `acting.py` names them."""

    def __init__(self, name: str, look: Look) -> None:
        super().__init__(name, look)
        self._costume: Costume | None = None
        self._footing = arcade.Sprite(images.solid())
        """Its shadow, which stays down when it jumps, or the ring of the steered. In mud, the wave at its feet."""
        self.sprites.append(self._footing)

    @property
    def costume(self) -> Costume:
        if not self._costume or self._costume.pixels != self.pixels:
            self._costume = Costume(self.piece, self.look.art, self.pixels)
        return self._costume

    def rehearse(self, wholly: bool) -> None:
        self.costume.rehearse(wholly)

    def fidget(self) -> arcade.Texture:
        return self.costume.texture(self.moment()[0])

    def moment(self) -> Moment:
        if self.cheering:
            return self.celebrate(self.cheering)
        if self.pose in acting.POSES or self.next_pose in acting.POSES:
            return acting.posing(self._usual_moment(), self.pose, self.next_pose, self.share)
        return self._usual_moment()

    def _usual_moment(self) -> Moment:
        if self.lean > 0.02:
            return acting.bumping(self.facing, self.lean)
        # This is a whole number in the middle of each cell, and odd in every other one.
        strides = self.place[0] - self.place[1]
        if self.strain:
            return acting.pushing(self.facing, strides, self.strain)
        if 0 < self.share < 1:
            return (acting.wading if self.is_wading else acting.walking)(self.facing, strides)
        if self.is_dozing:
            return Frame("d", "blink"), UPRIGHT
        return acting.resting(self.facing, self.rested), UPRIGHT

    def celebrate(self, seconds: float) -> Moment:
        return acting.dancing(seconds, may_spin=not self.is_calm)

    def update_animation(self, delta_time: float = 1 / 60, *args: object, **kwargs: object) -> None:
        frame, posture = self.moment()
        if self.is_calm:
            posture = Posture(forward=posture.forward)
        self.wear(self.costume.texture(frame))
        self.color = _IN_THE_SHADE if self.is_dozing else theme.WHITE
        (x, y), (right, up), cell = self.place, VECTORS[self.facing], self.cell_pixels / self.tile
        x, y = x + self.aside * cell, y - self.aside * cell / 4
        self.depth += self.aside / 100
        feet = x + right * posture.forward, y + up * posture.forward - _FEET * cell
        self._stand(feet, posture.up * cell)
        # From its feet to the middle of its picture.
        spine = (_FEET * cell + (self.pixels - int(self.cell_pixels)) / 2 / self.tile) * posture.tall
        tilt = math.radians(posture.tilt)
        self.position = feet[0] + spine * math.sin(tilt), feet[1] + spine * math.cos(tilt) + posture.up * cell
        self.size = self.width * posture.wide * (-1 if frame.facing == "l" else 1), self.height * posture.tall
        self.angle = posture.tilt

    def _stand(self, feet: Place, height: float) -> None:
        footing, cell = self._footing, self.cell_pixels / self.tile
        art = "wake" if self.is_sunk else "active_ring" if self.is_spotlit else "shadow"
        footing.texture = images.texture(self.look.art[art], self.pixels * (3 if self.is_spotlit else 2) // 3)
        footing.color = self.look.tiles[self.piece.wades_in].from_afar if self.is_sunk else theme.WHITE
        side = (1.05 if self.is_spotlit else 0.82) * cell - height / 2
        footing.size, footing.position = (side, side), (feet[0], feet[1] + (0.07 if self.is_sunk else 0.02) * cell)
        footing.depth = self.depth + (0.005 if self.is_sunk else -0.025)


class Eater(Walker):
    """At a win it has its meal, and only then dances."""

    def celebrate(self, seconds: float) -> Moment:
        return acting.eating(seconds) if seconds < MEAL_SECONDS else super().celebrate(seconds - MEAL_SECONDS)


class Hunter(Walker):
    """A win is no cause for it to dance."""

    def celebrate(self, seconds: float) -> Moment:
        return Frame("d", "sulk"), UPRIGHT


ACTS: dict[str, type[Actor]] = {"prop": Prop, "food": Food, "walker": Walker, "eater": Eater, "hunter": Hunter}


@lru_cache(32)
def _blend(before: Path, after: Path, share: float, pixels: int) -> arcade.Texture:
    return images.as_texture(Image.blend(images.resampled(before, pixels), images.resampled(after, pixels), share))
