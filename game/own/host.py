"""Run a user's `FILE.py:FUNCTION` in a guest process, and keep that process for the same solver's next level."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator

from game.core.errors import Message
from game.core.solver import Attempt
from game.own.child import Child
from game.own.guest import FLAG, Reply, Request
from game.own.harness import Harness, Outcome
from game.own.names import locate
from game.own.prints import Prints

_START = "import sys; sys.path[:] = sys.argv[1:]; from game.own.guest import serve; serve()"


class _Kept(threading.local):
    """To start a guest takes as long as fifty small searches."""

    name = ""
    guest: Child | None = None


_kept = _Kept()


def dismiss_guest() -> None:
    if _kept.guest:
        _kept.guest.close()
        _kept.guest = None


def _guest_for(name: str) -> Child:
    guest = _kept.guest
    if guest and _kept.name == name and not guest.has_ended:
        return guest
    dismiss_guest()
    # Not through `multiprocessing`, which would run the caller's own script a second time.
    arguments = [FLAG] if getattr(sys, "frozen", False) else ["-c", _START, *sys.path]
    guest = Child([sys.executable, *arguments], subprocess.PIPE, subprocess.PIPE, subprocess.STDOUT, dict(os.environ))
    _kept.name, _kept.guest = name, guest
    return guest


def run_file(attempt: Attempt, harness: Harness, journal_file: str, check: Callable[[], None]) -> Outcome:
    path, function = locate(attempt.name)
    token = os.urandom(12).hex().encode()
    guest, prints = _guest_for(attempt.name), Prints(attempt.setting.shows_prints)
    has_begun = is_clean = False
    try:
        _send(guest, Request(str(path), function, attempt.setting.is_among_others, harness, journal_file, token))
        for reply in _replies(guest, token, prints):
            if reply and reply.outcome:
                is_clean = reply.is_clean
                return reply.outcome
            if reply:
                # Our own start-up is not the solver's time.
                attempt.budget.restart()
                has_begun = True
            elif has_begun:
                check()
                guest.weigh(attempt.budget.limits)
        why = Message("{file} ended unexpectedly, with {end}", file=path.name, end=guest.how_it_ended())
        return Outcome.failure("crashed", why)
    finally:
        if not is_clean:
            for _stream, lines in guest.last_lines():
                prints.show([line for line in lines if token not in line])
            dismiss_guest()


def _send(guest: Child, request: Request) -> None:
    assert guest.process.stdin
    unsent = memoryview(pickle.dumps(request))
    # If it has died, the wait for its reply will say so.
    with contextlib.suppress(OSError):
        while unsent:
            unsent = unsent[guest.process.stdin.write(unsent) :]


def _replies(guest: Child, token: bytes, prints: Prints) -> Iterator[Reply | None]:
    """With a None every moment in between, until the guest ends. All its other output is prints."""
    for _stream, lines in guest.output():
        printed: list[bytes] = []
        for line in lines:
            words, is_reply, reply = line.partition(token)
            if words or not is_reply:
                printed.append(words)
            if is_reply:
                prints.show(printed)
                printed.clear()
                yield pickle.loads(bytes.fromhex(reply.decode()))
        prints.show(printed)
        yield None
