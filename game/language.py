"""The language of the window. Commands and JSON are always in English."""

import gettext
import locale
import os
import subprocess
import sys
import warnings

from game.core.errors import Message
from game.resources import bundled

LANGUAGES = {"en": "English", "pt": "Português", "es": "Español"}

_in_use = "en"
_catalogue = gettext.NullTranslations()


def system_language() -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            # Its suggested replacement gives names such as "Portuguese_Brazil" on Windows.
            name = os.environ.get("LANGUAGE") or locale.getdefaultlocale(("LC_ALL", "LC_MESSAGES", "LANG"))[0]
    except ValueError:
        name = None
    if sys.platform == "darwin" and not name:
        # An app started from the Finder has no LANG.
        name = subprocess.run(["/usr/bin/defaults", "read", "-g", "AppleLocale"], capture_output=True, text=True).stdout
    return (name or "")[:2] if (name or "")[:2] in LANGUAGES else "en"


def use(language: str) -> None:
    """Switch to one of `LANGUAGES`, or to the system's with an empty string."""
    global _in_use, _catalogue
    _in_use = language or system_language()
    _catalogue = gettext.translation("messages", bundled("assets") / "locale", [_in_use], fallback=True)


def in_use() -> str:
    return _in_use


def translate(text: Message | str) -> str:
    """Render a message, or look up a text that has no values, such as a bundled level's title."""
    return text.render(_catalogue.gettext) if isinstance(text, Message) else text and _catalogue.gettext(text)


def _(template: str, /, **values: object) -> str:
    return translate(Message(template, **values) if values else template)


def sentence(message: Message) -> str:
    """A reason, which is worded to follow a colon, as a sentence of its own."""
    text = translate(message)
    return f"{text}." if _starts_with_a_name(message) else f"{text[:1].upper()}{text[1:]}."


def _starts_with_a_name(message: Message) -> bool:
    """That of a file or a solver, which a capital would make another."""
    template = _catalogue.gettext(message.template)
    for key, value in message.values.items():
        if template.startswith("{" + key + "}"):
            return _starts_with_a_name(value) if isinstance(value, Message) else key in ("file", "name")
    return False
