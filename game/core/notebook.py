"""How levels and results come to show as pictures in a notebook."""

from collections.abc import Callable
from typing import Any, ClassVar


class Pictured:
    painter: ClassVar[Callable[[Any], bytes | None] | None] = None
    """`game.api` puts it here, since the code that draws lies far above this."""

    def _repr_png_(self) -> bytes | None:
        """Jupyter looks for a method of this name, and shows the text instead if it gives None."""
        return Pictured.painter(self) if Pictured.painter else None
