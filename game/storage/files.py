"""Write a file whole or not at all, and leave it the same file: its links, its owner and its permissions."""

import contextlib
import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from io import FileIO
from pathlib import Path

from game.core.errors import GameError, Message, cause_of, shortened


def real_path(path: Path) -> Path:
    """Absolute, with links followed as far as they lead. Unlike `Path.resolve`, it survives a loop of links."""
    with _reported(path):
        return Path(os.path.realpath(path))


def is_same_file(one: str | Path, other: str | Path) -> bool:
    """Under any name or link. Files that do not exist yet are compared by their paths."""
    try:
        return Path(one).samefile(other)
    except (OSError, ValueError):
        return real_path(Path(one)) == real_path(Path(other))


def check_writable(path: Path) -> None:
    """Refuse a bad destination, before the work that would fill it."""
    with _reported(path):
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            folder = real_path(path).parent
            folder.stat()
            if not os.access(folder, os.W_OK):
                raise _system_error(errno.EACCES) from None
            return
        if stat.S_ISDIR(mode):
            raise _system_error(errno.EISDIR)
    # An administrator may write to any file, so the file's own mark is heeded too.
    if not (os.access(path, os.W_OK) and mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)):
        raise GameError(
            "{file}: cannot write it: {cause}", file=shortened(path), cause=Message("the file is read-only")
        )


def write_atomically(path: Path, content: str | bytes, make_folder: bool = False) -> None:
    data = content.encode() if isinstance(content, str) else content
    with _reported(path):
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        check_writable(path)
        if is_stream(path):
            with path.open("ab") as stream:
                stream.write(data)
        elif os.access(real_path(path).parent, os.W_OK):
            _write_by_copy(real_path(path), data)
        else:
            _overwrite(path, data)


def is_stream(path: Path) -> bool:
    """A device or a pipe takes what is written to it once, and cannot be read back. So does a redirected output."""
    return str(path).startswith(("/dev/std", "/dev/fd/")) or (os.path.exists(path) and not os.path.isfile(path))


def _write_by_copy(path: Path, data: bytes) -> None:
    """The new content is safe on the disk, beside the file, before the file is touched."""
    copy = path.parent / f".saving-{os.urandom(6).hex()}"
    try:
        with copy.open("xb") as file:
            can_stand_in = not path.exists() or _make_alike(copy, path)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if can_stand_in:
            copy.replace(path)
        else:
            _overwrite(path, data)
    finally:
        with contextlib.suppress(OSError):
            copy.unlink()


def _make_alike(copy: Path, original: Path) -> bool:
    """Returns whether the copy can now take the original's place. It cannot if the original has other names."""
    status = original.stat()
    try:
        shutil.copystat(original, copy)
        if sys.platform != "win32":
            os.chown(copy, status.st_uid, status.st_gid)
    except OSError:
        return False
    return status.st_nlink == 1


def _overwrite(path: Path, data: bytes) -> None:
    """Write into the file itself, and put its old content back if that fails."""
    with FileIO(path, "r+") as file:
        old = file.readall()
        try:
            _fill(file, data)
        except BaseException:
            _fill(file, old)
            raise


def _fill(file: FileIO, data: bytes) -> None:
    file.seek(0)
    while file.tell() < len(data):
        file.write(memoryview(data)[file.tell() :])
    file.truncate()
    os.fsync(file.fileno())


def _system_error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


@contextlib.contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise GameError("{file}: cannot write it: {cause}", file=shortened(path), cause=cause_of(error)) from None
