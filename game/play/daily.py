"""A level a day for each kind, the same for everyone, and the streak of days on which it was won.

Only the latest is kept, with the streak that led up to it. Whether it was won is in the store, like any other win.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game import loader
from game.core.budget import Budget
from game.core.errors import GameError
from game.core.level import Level
from game.core.recipe import Recipe
from game.language import translate
from game.play.generated import dressed
from game.play.playlist import Playlist
from game.storage.library import level_text
from game.storage.progress import Progress


class Streak(NamedTuple):
    days: int = 0
    has_today: bool = False
    is_broken: bool = False
    """There was one, and a day was missed."""


class _Kept(NamedTuple):
    day: date
    level: Level
    days_before: int
    """Those won in a row, up to the day before."""


def today() -> date:
    return date.today()


def make(recipe: Recipe, day: date, budget: Budget) -> Level:
    """It runs in a worker."""
    return recipe.make_daily(f"daily {day.isoformat()}", budget)


def keep(level: Level, day: date, progress: Progress) -> None:
    days_before = streak(level.kind, progress, day).days
    progress.remember(
        f"daily {level.kind}", {"day": day.isoformat(), "level": level_text(level), "before": days_before}
    )


def kept_playlist(kind: str, recipe: Recipe, day: date, progress: Progress) -> Playlist | None:
    """None if that day's level has yet to be made."""
    kept = _kept(kind, progress)
    if not kept or not _is_current(kept, day):
        return None
    level = replace(kept.level, title=translate(recipe.daily_title))
    return dressed(level, kept.day.isoformat(), kept.day.toordinal())


def streak(kind: str, progress: Progress, day: date) -> Streak:
    """As it stands on a day. It lasts through that day, whether or not its level is won yet."""
    kept = _kept(kind, progress)
    if not kept:
        return Streak()
    is_won = progress.is_finished(kept.level.puzzle)
    days = kept.days_before + is_won
    if _is_current(kept, day):
        return Streak(days, has_today=is_won)
    if is_won and (day - kept.day).days == 1:
        return Streak(days)
    return Streak(is_broken=days > 0)


def streak_after(playlist: Playlist, progress: Progress) -> int | None:
    """For a level that was just won. None unless it is a daily one that still counts: today's, or yesterday's."""
    level = playlist.level
    kept = _kept(level.kind, progress)
    if not kept or kept.level.content != level.content:
        return None
    return streak(level.kind, progress, today()).days or None


def _is_current(kept: _Kept, day: date) -> bool:
    """Tomorrow's is too, or a flight to the west would end the streak."""
    return (kept.day - day).days in (0, 1)


def _kept(kind: str, progress: Progress) -> _Kept | None:
    match progress.recall(f"daily {kind}"):
        case {"day": str(day), "level": str(text), "before": int(before)} if before >= 0:
            try:
                level = loader.load_bytes(text.encode(), "").levels[0]
                return None if level.error else _Kept(date.fromisoformat(day), level, before)
            except (GameError, ValueError):
                return None
    return None
