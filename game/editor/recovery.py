"""Keep an unsaved draft on disk, so that it comes back after a crash."""

import contextlib
import itertools
import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

import psutil

from game.core.errors import GameError
from game.editor.draft import Draft
from game.kinds import KINDS
from game.storage.files import write_atomically
from game.storage.level_files import Origin

_serial = itertools.count()


def _name_of(process: psutil.Process) -> str:
    # A process's number is used again, but never with the same moment of birth.
    return f"{process.pid}-{process.create_time():.0f}"


class DraftKeeper:
    def __init__(self, home: Path) -> None:
        self.file = home / "drafts" / f"{_name_of(psutil.Process())}-{next(_serial)}.json"

    def keep(self, draft: Draft) -> None:
        write_atomically(self.file, json.dumps({"version": 1, **asdict(draft)}), make_folder=True)

    def drop(self) -> None:
        with contextlib.suppress(OSError):
            self.file.unlink()


class LostDraft(NamedTuple):
    draft: Draft
    file: Path
    origin: Origin | None = None


class Drafts:
    """The drafts that no editor is working on."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "drafts"
        self._left: list[LostDraft] = []
        """By editors of this run, which an error closed. They are in memory too, since the disk may have refused."""

    def leave(self, lost: LostDraft) -> None:
        self._left.append(lost)

    def discard(self, lost: LostDraft, heir: DraftKeeper | None = None) -> None:
        """With an heir, the old file goes only once the new one is written."""
        self._left = [other for other in self._left if other is not lost]
        if heir:
            heir.keep(lost.draft)
        with contextlib.suppress(OSError):
            lost.file.unlink()

    def lost(self) -> LostDraft | None:
        if self._left:
            return self._left[-1]
        with contextlib.suppress(OSError):
            for file in sorted(self._folder.glob("*.json")):
                if not _is_in_use(file) and (draft := _read(file)):
                    return LostDraft(draft, file)
        return None


def _is_in_use(file: Path) -> bool:
    try:
        owner = psutil.Process(int(file.name.partition("-")[0]))
        return file.name.startswith(_name_of(owner)) and owner.status() != psutil.STATUS_ZOMBIE
    except (psutil.Error, ValueError):
        return False


def _read(file: Path) -> Draft | None:
    with contextlib.suppress(OSError, ValueError, TypeError, KeyError, AttributeError, GameError):
        fields = json.loads(file.read_bytes())
        version = fields.pop("version")
        draft = Draft(**fields | {"rows": tuple(fields["rows"])})
        widths = set(map(len, draft.rows))
        if (
            version == 1
            and len(widths) == 1
            and all(widths)
            and set("".join(draft.rows)) <= draft.drawing.symbols.keys()
        ):
            # A solver's name that was damaged is not worth the drawing.
            search, rival = (name if name in KINDS[draft.kind].solvers else "" for name in (draft.search, draft.rival))
            return replace(draft, search=search, rival=rival)
    return None
