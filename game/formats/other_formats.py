"""Formats that the game does not read, so that a message can name them and say what would open."""

import re

from game.core.errors import GameError, Message

_AS_PNG = Message("save the maze as a PNG")
_AS_TEXT = Message("copy the level into a plain text file")
_UNPACKED = Message("unpack it first")
_AS_CSV = Message("save the sheet as CSV")

_BINARY = (
    (rb"\xff\xd8\xff", "JPEG", _AS_PNG),
    (rb"GIF8[79]a", "GIF", _AS_PNG),
    (rb"BM....\0\0\0\0", "BMP", _AS_PNG),
    (rb"RIFF....WEBP", "WebP", _AS_PNG),
    (rb"II\*\0|MM\0\*", "TIFF", _AS_PNG),
    (rb"P[2-6]\s++(?:#[^\n]*+\s++)?[0-9]+\s+[0-9]+\s++(?:255\s|[\0\x80-\xff])", "Netpbm", _AS_PNG),
    (rb"%PDF-", "PDF", _AS_PNG),
    (rb"\{\\rtf", "RTF", _AS_TEXT),
    (rb"PK\x03\x04.*?xl/", "Excel", _AS_CSV),
    (rb"PK\x03\x04.*?opendocument\.spreadsheet", "OpenDocument", _AS_CSV),
    (rb"PK\x03\x04.*?opendocument\.text", "OpenDocument", _AS_TEXT),
    (rb"PK\x03\x04.*?word/", "Word", _AS_TEXT),
    (rb"\xd0\xcf\x11\xe0", "Microsoft Office", _AS_TEXT),
    (rb"PK\x03\x04", "ZIP", _UNPACKED),
    (rb"7z\xbc\xaf", "7z", _UNPACKED),
    (rb"Rar!\x1a", "RAR", _UNPACKED),
    (rb"BZh[1-9]1AY", "bzip2", _UNPACKED),
    (rb"\xfd7zXZ", "xz", _UNPACKED),
    (rb".{257}ustar", "tar", _UNPACKED),
    (rb"\x93NUMPY", "NumPy", _AS_TEXT),
)
_BY_ROOT = {"svg": ("SVG", _AS_PNG), "html": ("HTML", _AS_TEXT), "map": ("Tiled TMX", Message("export it as CSV"))}
_HEAD = 8192


def refuse_bytes(data: bytes) -> None:
    for start, name, advice in _BINARY:
        if re.match(start, data[:_HEAD], re.DOTALL):
            raise _not_read(name, advice)


def refuse_markup(root: str) -> None:
    """`root` is the name of its outermost element."""
    name, advice = _BY_ROOT.get(root.lower(), (f"XML <{root[:40]}>", _AS_TEXT))
    raise _not_read(name, advice)


def refuse_text(text: str) -> None:
    """For a text in which no level was found."""
    if re.match(r'\s*+(?:\{\s*+"|\[\s*+[\[{"0-9])', text):
        raise GameError("this is JSON with no grid in it: a maze is a list of rows, each a list of cells or a string")


def _not_read(format: str, advice: Message) -> GameError:
    return GameError("its format is {format}, which the game does not read: {advice}", format=format, advice=advice)
