"""How long a hint takes in each bundled caper, from the key to the marks, through a real worker process.

    python -m benchmarks.capers

The level's stored solution is taken away, so every hint needs a search. Random play often loses the level. The time
then includes the proof of that, and finding the last move from which it could be won.
"""

import random
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.core.errors import Message
from game.core.level import Level
from game.core.puzzle import Step
from game.play.ai import Ai
from game.play.playlist import Playlist
from game.play.session import Session
from game.storage.library import Pack, bundled_packs
from game.storage.progress import Progress

RANDOM_MOVES = (3, 10, 20, 40, 80, 200)


class NoAudience:
    def show(self, steps: list[Step]) -> None: ...

    def show_mishap(self, steps: list[Step]) -> None: ...

    def sound(self, name: str) -> None: ...

    def take_over(self) -> None: ...

    def say_lost(self, title: Message, text: Message) -> None: ...

    def say_unsolvable(self, reason: Message, is_earned: bool) -> None:
        raise AssertionError(reason)


def play_at_random(session: Session, count: int) -> None:
    """It stops short of a win."""
    puzzle, chance = session.puzzle, random.Random(f"{session.level.title} {count}")
    for _ in range(count):
        moves = [move for move, after in puzzle.successors(session.now.position) if not puzzle.is_won(after)]
        if moves:
            session.move(chance.choice(moves))


def time_a_hint(level: Level, random_moves: int, progress: Progress) -> tuple[float, bool]:
    """The seconds, and whether the position was lost."""
    playlist = Playlist(Pack.of("", [replace(level, stored_moves=())]), is_trial=True)
    session = Session(playlist, progress, NoAudience())
    play_at_random(session, random_moves)
    with closing(Ai(session)) as ai:
        began = time.perf_counter()
        ai.give_hint()
        while ai.is_thinking:
            ai.update()
            time.sleep(1 / 60)
        seconds, advice = time.perf_counter() - began, ai.advice()
        assert ai.hint or (advice and "Moves to take back" in advice.text), (level.title, advice)
        return seconds, not ai.hint


def report(name: str, times: list[tuple[float, str]], target: int) -> None:
    median, (worst, title) = statistics.median(seconds for seconds, _title in times), max(times)
    print(f"| {name} | {len(times)} | {median:.2f} | {worst:.2f} ({title}) | {target} |", flush=True)


def main() -> None:
    levels = [level for pack in bundled_packs() for level in pack.levels if level.kind == "caper"]
    print("| a hint | positions | median, s | worst, s | target, s |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as home:
        progress = Progress(Path(home))
        report("at the start", [(time_a_hint(level, 0, progress)[0], str(level.title)) for level in levels], 2)
        tries = [(*time_a_hint(level, count, progress), str(level.title)) for level in levels for count in RANDOM_MOVES]
        progress.database.close()
    report(
        "after random play, still to be won", [(seconds, title) for seconds, is_lost, title in tries if not is_lost], 5
    )
    report("after random play, lost", [(seconds, title) for seconds, is_lost, title in tries if is_lost], 5)


if __name__ == "__main__":
    main()
