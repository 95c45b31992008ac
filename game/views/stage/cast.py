"""The actors of one board, kept in line with its pieces."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable

import arcade

from game.core.terrain import Piece, Terrain
from game.views.stage.acting import DANCE_SECONDS, MEAL_SECONDS
from game.views.stage.actors import ACTS, Actor
from game.views.stage.look import Look
from game.views.stage.places import centre_of, direction_between
from game.views.stage.puffs import Puffs
from game.views.stage.tiles import remove_all

_LONGEST_CHEER = MEAL_SECONDS + DANCE_SECONDS + 0.01
_ASIDE = 0.24


class Cast:
    def __init__(self, sprites: arcade.SpriteList[arcade.Sprite], look: Look, width: int) -> None:
        self._sprites, self._look, self._width = sprites, look, width
        self._actors: dict[Piece, Actor] = {}
        self._extras: dict[str, Actor] = {}
        self.lively: list[Actor] = []
        # A warehouse can have thousands of crates, so only the actors that are here are animated.
        self._changed: set[Actor] = set()
        self._alarmed: list[Actor] = []
        self.spotlit: Actor | None = None
        self._sizes = 0.0, 0.0
        self._is_calm = self._is_settled = self._has_rehearsed = False
        self.has_new_depths = False
        self.puffs = Puffs(sprites, look)
        self.terrain: Terrain | None = None
        """With it, the characters know where to wade."""
        self.stand_ins: dict[str, str] = {}
        """For a piece's name, another whose art plays its part."""

    def place(self, pieces: Iterable[Piece]) -> None:
        """Jump to a position. An actor whose piece has gone takes the part of a new one of the same name."""
        wanted = dict.fromkeys(pieces)
        spare: dict[str, list[Actor]] = defaultdict(list)
        for piece in self._actors.keys() - wanted.keys():
            spare[piece.name].append(self._actors.pop(piece))
        for piece in wanted:
            if piece not in self._actors:
                self.stand(spare[piece.name].pop() if spare[piece.name] else self._new_actor(piece.name), piece)
        gone = [actor for actors in spare.values() for actor in actors]
        remove_all(self._sprites, [sprite for actor in gone for sprite in actor.sprites])
        self.has_new_depths = True
        self._changed.difference_update(gone)
        self.lively = [actor for actor in self.lively if actor not in gone]

    def actor_of(self, piece: Piece) -> Actor:
        return self._actors[piece]

    def actor_at(self, cell: int) -> Actor:
        """The one in front."""
        return max((actor for piece, actor in self._actors.items() if piece.cell == cell), key=lambda actor: actor.rank)

    def extra(self, name: str) -> Actor:
        """An actor that is no piece of the puzzle, such as a rival."""
        if name not in self._extras:
            self._extras[name] = self._new_actor(name)
        return self._extras[name]

    def glide(self, actor: Actor, before: int, after: int, share: float) -> None:
        """Put an actor part of the way between two cells, facing the way that it goes."""
        (x, y), (to_x, to_y) = centre_of(before, self._width), centre_of(after, self._width)
        place = x + (to_x - x) * share, y + (to_y - y) * share
        if before == after:
            share = 0
        else:
            actor.facing = direction_between(before, after)
        if (place, share) != (actor.place, actor.share):
            actor.place, actor.share, actor.rested = place, share, 0
            actor.is_wading = self._wades(actor, after)
            actor.is_sunk = self._wades(actor, after if share > 0.7 else before) and (actor.is_wading or share < 0.2)
            self._changed.add(actor)

    def turn_into(self, actor: Actor, share: float) -> None:
        """Put an actor that stays where it is part of the way to its next pose."""
        actor.share = 0 if actor.is_lively else share
        self._changed.add(actor)

    def spotlight(self, steered: Actor | None, crew: Container[str] = ()) -> None:
        """Show which of a crew the player is steering. The others doze."""
        if steered is not self.spotlit:
            self.spotlit = steered
            for actor in self.lively:
                actor.is_spotlit = actor is steered
                actor.is_dozing = actor.name in crew and not actor.is_spotlit
                self._changed.add(actor)

    def lean(self, actor: Actor, cells: float) -> None:
        if cells != actor.lean:
            actor.lean, actor.rested = cells, 0
            self._changed.add(actor)

    def make_way(self, one: Actor, other: Actor) -> None:
        """As two come to share a cell they step apart, so that neither hides the other."""
        aside = _ASIDE * max(1 - math.dist(one.place, other.place), 0)
        for actor, wanted in ((one, aside), (other, -aside)):
            if actor.aside != wanted:
                actor.aside = wanted
                self._changed.add(actor)

    def strain(self, actor: Actor, amount: float) -> None:
        if amount != actor.strain:
            actor.strain = amount
            self._changed.add(actor)

    def move(self, moved: Iterable[tuple[Piece, Piece]]) -> None:
        """The end of a step."""
        arrivals = [(self._actors.pop(before), after) for before, after in moved]
        for actor, piece in arrivals:
            self.stand(actor, piece)

    def stand(self, actor: Actor, piece: Piece) -> None:
        self._actors[piece] = actor
        actor.pose = actor.next_pose = piece.pose
        self.glide(actor, piece.cell, piece.cell, 0)
        self._changed.add(actor)

    def alarm(self, poses: dict[int, str]) -> None:
        """Give the pieces on some cells a pose that the rules know nothing of."""
        for actor in self._alarmed:
            actor.alarm = ""
        self._changed.update(self._alarmed)
        self._alarmed = []
        if poses:
            for piece, actor in self._actors.items():
                if piece.cell in poses:
                    actor.alarm = poses[piece.cell]
                    self._alarmed.append(actor)
        self._changed.update(self._alarmed)

    def puff(self, event: str, since: float, until: float, actor: Actor) -> None:
        """Raise the dust of a step that has gone from one share of its time to another."""
        tile, least_pixels = self._sizes
        is_leaving_mud = actor.is_sunk and not actor.is_wading
        if tile > least_pixels and not (self._is_calm or is_leaving_mud):
            self.has_new_depths |= self.puffs.burst(event, since, until, actor.place, tile)

    def cheer(self, seconds: float, is_calm: bool) -> None:
        self._is_calm, seconds = is_calm, min(seconds, _LONGEST_CHEER)
        for actor in self.lively:
            wanted = 0 if actor in self._extras.values() else seconds, is_calm
            if wanted != (actor.cheering, actor.is_calm):
                actor.cheering, actor.is_calm = wanted
                self._changed.add(actor)

    def resize(self, tile: float, least_pixels: float) -> None:
        if (tile, least_pixels) != self._sizes:
            self._sizes, self._is_settled = (tile, least_pixels), False
            self._changed.update(self._actors.values(), self._extras.values())

    @property
    def is_stale(self) -> bool:
        return bool(self._changed)

    def animate(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        if not self._sizes[0]:
            return False
        has_changed = self.puffs.update(seconds) or self.is_stale
        for actor in self._changed:
            actor.tile, actor.least_pixels = self._sizes
            depths = [sprite.depth for sprite in actor.sprites]
            actor.update_animation(seconds)
            self.has_new_depths |= depths != [sprite.depth for sprite in actor.sprites]
        self._changed.clear()
        if seconds:
            self._rehearse(is_busy=has_changed)
        return has_changed

    def _rehearse(self, is_busy: bool) -> None:
        """Wholly as a level opens. After a zoom it is done in spare frames, since the next zoom may be near."""
        if not self._has_rehearsed or (self._is_settled and not is_busy):
            for actor in self.lively:
                actor.rehearse(wholly=not self._has_rehearsed)
        self._has_rehearsed = self._is_settled = True

    def idle(self, seconds: float, is_lively: bool) -> bool:
        """Let those who stand still fidget, or put them at rest. Returns whether a picture changed."""
        fidgeting = []
        for number, actor in enumerate(self.lively):
            if self._sizes[0] and actor not in self._changed:
                before = actor.fidget()
                # Each has a pace of its own, or they would all blink together.
                actor.rested = actor.rested + seconds / (1 + number / 7) if is_lively else 0
                if actor.fidget() != before:
                    fidgeting.append(actor)
        self._changed.update(fidgeting)
        return bool(fidgeting)

    def _wades(self, actor: Actor, cell: int) -> bool:
        return self.terrain is not None and self.terrain.tiles[self.terrain.cells[cell]] == actor.piece.wades_in

    def _new_actor(self, name: str) -> Actor:
        """A rival that has no look of its own, such as `rival_mine`, is played by the plain `rival`."""
        name = self.stand_ins.get(name, name)
        name = name if name in self._look.pieces else name.partition("_")[0]
        actor = ACTS[self._look.pieces[name].acts](name, self._look)
        self._sprites.extend(actor.sprites)
        if actor.is_lively:
            self.lively.append(actor)
        return actor
