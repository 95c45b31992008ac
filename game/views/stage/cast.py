"""The actors of one board, kept in line with its pieces."""

from collections import defaultdict
from collections.abc import Iterable

import arcade

from game.core.terrain import Piece
from game.views.stage.actors import ACTS, Actor
from game.views.stage.look import Look
from game.views.stage.places import centre_of, direction_between
from game.views.stage.tiles import remove_all


class Cast:
    def __init__(self, sprites: arcade.SpriteList[arcade.Sprite], look: Look, width: int) -> None:
        self._sprites, self._look, self._width = sprites, look, width
        self._actors: dict[Piece, Actor] = {}
        self._extras: dict[str, Actor] = {}
        self.lively: list[Actor] = []
        # A warehouse can have thousands of crates, so only the actors that are here are animated.
        self._changed: set[Actor] = set()
        self._alarmed: list[Actor] = []
        self._sizes = 0.0, 0.0
        self.has_new_depths = False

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
        remove_all(self._sprites, list(gone))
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
            actor.place, actor.share = place, share
            self._changed.add(actor)

    def lean(self, actor: Actor, cells: float) -> None:
        if cells != actor.lean:
            actor.lean = cells
            self._changed.add(actor)

    def move(self, moved: Iterable[tuple[Piece, Piece]]) -> None:
        """The end of a step."""
        arrivals = [(self._actors.pop(before), after) for before, after in moved]
        for actor, piece in arrivals:
            self.stand(actor, piece)

    def stand(self, actor: Actor, piece: Piece) -> None:
        self._actors[piece] = actor
        actor.pose, actor.is_pushing = piece.pose, False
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

    def cheer(self, seconds: float, is_calm: bool) -> None:
        for actor in self.lively:
            if actor.name not in self._extras and (seconds, is_calm) != (actor.cheering, actor.is_calm):
                actor.cheering, actor.is_calm = seconds, is_calm
                self._changed.add(actor)

    def resize(self, tile: float, least_pixels: float) -> None:
        if not self._sizes[0]:
            for actor in self.lively:
                actor.tile, actor.least_pixels = tile, least_pixels
                actor.rehearse()
        if (tile, least_pixels) != self._sizes:
            self._sizes = tile, least_pixels
            self._changed.update(self._actors.values(), self._extras.values())

    @property
    def is_stale(self) -> bool:
        return bool(self._changed)

    def animate(self, seconds: float) -> bool:
        """Returns whether an actor was still turning."""
        turning = [actor for actor in self.lively if actor.is_turning]
        if self._sizes[0]:
            for actor in self._changed.union(turning):
                actor.tile, actor.least_pixels = self._sizes
                depth = actor.depth
                actor.update_animation(seconds)
                self.has_new_depths |= actor.depth != depth
            self._changed.clear()
        return bool(turning)

    def idle(self, seconds: float, is_lively: bool) -> bool:
        """Let those who stand still fidget, or put them at rest. Returns whether a picture changed."""
        fidgeting = [actor for actor in self.lively if actor.idle(seconds, is_lively)]
        self._changed.update(fidgeting)
        return bool(fidgeting)

    def _new_actor(self, name: str) -> Actor:
        actor = ACTS[self._look.pieces[name].acts](name, self._look)
        self._sprites.append(actor)
        if actor.is_lively:
            self.lively.append(actor)
        return actor
