"""The game's version, and where its own files and the user's files are."""

import os
from pathlib import Path

__version__ = "1.0.0"

APP_NAME = "cheese-and-crates"
_PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """Find `assets` or `levels`: inside the package when installed or frozen, beside it in a checkout."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def user_folder() -> Path:
    """The folder for progress, settings and the user's levels. It may not exist yet."""
    import platformdirs

    return Path(os.environ.get("CHEESE_AND_CRATES_HOME") or platformdirs.user_data_dir(APP_NAME, False))
