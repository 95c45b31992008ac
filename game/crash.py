"""What happens on an error that nobody expected: a log, and a word to the player."""

import contextlib
import platform
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

from game.language import _
from game.resources import __version__, user_folder

_TITLE = "Cheese & Crates"


def write_log(error: BaseException) -> Path | None:
    """In the user's folder, or failing that among the temporary files."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {__version__} {platform.platform()} {sys.argv[1:]}"
    text = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    for path in (user_folder() / "errors.log", Path(tempfile.gettempdir()) / "cheese-and-crates-errors.log"):
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return path
    return None


def apology(error: BaseException) -> str:
    """Log the error, and return what to tell the player."""
    log = write_log(error)
    if log is None:
        return _("Something went wrong: {cause}", cause=repr(error))
    return _("Something went wrong. The details are in {file}", file=log)


def show_without_window(text: str) -> None:
    """For when the game's own window is gone, and there may be no terminal."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, 0x10)
        return
    script = "on run argv\ndisplay alert (item 1 of argv)\nend run"
    for command in (
        ["osascript", "-e", script],
        ["zenity", "--error", "--no-markup", "--text"],
        ["xmessage", "-center"],
    ):
        if shutil.which(command[0]):
            with contextlib.suppress(OSError):
                subprocess.Popen([*command, text], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            return
