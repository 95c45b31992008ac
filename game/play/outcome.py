"""What to tell a player who has just finished a level."""

from typing import NamedTuple

from game.core.errors import Message
from game.language import _, sentence, translate
from game.play import daily, scoring
from game.play.playlist import Playlist
from game.play.session import Session
from game.storage.progress import Score


class Outcome(NamedTuple):
    title: str
    stars: int
    """0 for a level with no par."""
    remark: str
    badge: str = ""


def of_a_win(session: Session, playlist: Playlist, best_before: Score | None) -> Outcome:
    score = Score(session.now.cost, session.now.pushes, session.history.helped)
    stars = scoring.stars(session.level, session.par, score) if session.par else 0
    badge = ""
    if is_record(score, best_before):
        badge = _("New record!")
    elif days := daily.streak_after(playlist, session.progress):
        badge = _("Days in a row: {count}", count=days)
    remarks = [_praise(session, stars)]
    if best_before and not best_before.helped and best_before.cost < score.cost:
        remarks.append(_("Your best: {cost}.", cost=best_before.cost))
    return Outcome(translate(session.kind.words.victory), stars, " ".join(filter(None, remarks)), badge)


def of_no_way(session: Session, reason: Message) -> Outcome:
    return Outcome(_("You found it out!"), scoring.stars_for_no_way(session.history.helped), sentence(reason))


def is_record(score: Score, best: Score | None) -> bool:
    """A first win beats nothing, and a win with help is no record."""
    if best is None or score.helped:
        return False
    return best.helped or score.cost < best.cost or score.pushes < best.pushes


def _praise(session: Session, stars: int) -> str:
    if session.history.helped:
        return _("Solved with help. Restart and win alone for more stars.") if stars else _("Solved with help.")
    if not session.par:
        return ""
    if stars == 3:
        return _("A perfect run!")
    for_three, for_two = scoring.thresholds(session.level, session.par)
    return _("For another star: {most} or less.", most=for_three if stars == 2 else for_two)
