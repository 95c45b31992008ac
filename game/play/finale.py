"""What there is to say when a pack is finished."""

from typing import NamedTuple

from game.kinds import KINDS
from game.language import _, translate
from game.play import campaign
from game.play.campaign import Standing, Stop
from game.play.playlist import Playlist, pack_name
from game.storage.library import Pack
from game.storage.library import campaign as packs_of
from game.storage.progress import Progress


class Finale(NamedTuple):
    pack: Pack
    kind: str
    """Whose journey the player is on."""
    packs: dict[Pack, Standing]
    """All those of its campaign."""
    onward: Stop | None
    """The next level to play. With every level won, the first that lacks a star."""
    is_all_won: bool

    @property
    def is_grand(self) -> bool:
        """Whether the whole campaign is finished."""
        return all(standing.is_finished for standing in self.packs.values())

    @property
    def standing(self) -> Standing:
        return campaign.total(self.packs.values()) if self.is_grand else self.packs[self.pack]

    @property
    def title(self) -> str:
        return _("Journey complete!") if self.is_grand else _("Pack complete!")

    @property
    def subject(self) -> str:
        return translate(KINDS[self.kind].words.title) if self.is_grand else pack_name(self.pack)

    @property
    def lead_in(self) -> str:
        if self.is_all_won:
            return _("More stars to win")
        return _("Another journey") if self.is_grand else _("Up next")


def finale_of(playlist: Playlist, progress: Progress) -> Finale:
    pack, kind = playlist.pack, playlist.journey or playlist.level.kind
    packs = {each: campaign.standing_of([each], progress) for each in packs_of(kind)}
    unfinished = campaign.next_anywhere(kind, progress, Stop(pack, playlist.index))
    stops = campaign.stops_of(*packs, *packs_of())
    imperfect = (stop for stop in stops if not campaign.stop_standing(stop, progress).is_perfect)
    return Finale(pack, kind, packs, unfinished or next(imperfect, None), is_all_won=not unfinished)
