"""Bring the catalogues up to date with the source and the bundled levels, and compile them.

    python scripts/translations.py

Then fill in any empty `msgstr` in `assets/locale/*/LC_MESSAGES/messages.po`, and run it again.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from game.language import LANGUAGES
from game.storage.library import bundled_packs

ROOT = Path(__file__).parent.parent
_MARKERS = {"_", "Message", "GameError", "LevelError", "SpliceError", "UnsolvableError"}
# Commands, and the reasons why there is no window, are always in English.
_ENGLISH_ONLY = {"cli", "api.py", "arguments.py", "app.py"}


def _templates(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in _MARKERS:
                yield text


def source_texts() -> set[str]:
    files = [file for file in (ROOT / "game").rglob("*.py") if not _ENGLISH_ONLY & {file.name, file.parent.name}]
    texts = {text for file in files for text in _templates(file)}
    for pack in bundled_packs():
        texts |= {pack.name, pack.about, *(text or "" for level in pack.levels for text in (level.title, level.tip))}
        texts |= {line.says for line in (*pack.story, *pack.ending)}
    return texts - {""}


def catalogue_path(language: str) -> Path:
    return ROOT / "assets" / "locale" / language / "LC_MESSAGES" / "messages.po"


def read_catalogue(language: str) -> dict[str, str]:
    with catalogue_path(language).open("rb") as file:
        return {str(message.id): str(message.string) for message in pofile.read_po(file) if message.id}


def main() -> None:
    texts = sorted(source_texts())
    for language in LANGUAGES.keys() - {"en"}:
        known, path = read_catalogue(language), catalogue_path(language)
        catalogue = Catalog(language, project="Cheese & Crates", fuzzy=False)
        for text in texts:
            catalogue.add(text, known.get(text, "")).flags.clear()
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=0, omit_header=True)
        with path.with_suffix(".mo").open("wb") as file:
            mofile.write_mo(file, catalogue)
        print(language, "missing:", sum(not known.get(text) for text in texts))


if __name__ == "__main__":
    main()
