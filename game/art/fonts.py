"""The files of the two rounded typefaces."""

from pathlib import Path

import font_fredoka_one
import fontpkg_varela_round

TEXT_FONT = Path(fontpkg_varela_round.ROOT) / "files" / "VarelaRound-Regular.ttf"
DISPLAY_FONT = Path(font_fredoka_one.font_files["FredokaOne"])
