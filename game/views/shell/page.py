"""A scene that is one large card, with a look's place around it."""

from arcade import Rect

from game.play.wardrobe import looks
from game.views.shell.scene import Scene
from game.views.shell.window import GameWindow
from game.views.stage.backdrop import Backdrop
from game.views.stage.look import load_look
from game.views.widgets.layout import inset


class Page(Scene):
    def __init__(self, window: GameWindow) -> None:
        """It keeps the look of the scene that it is opened from."""
        known, before = [load_look(name) for name in looks()], window.scene
        assert isinstance(before, Scene)
        look = next((look for look in known if look.palette == before.ui.palette), known[0])
        super().__init__(window, look.palette)
        self._backdrop = Backdrop(look)

    def update(self, seconds: float) -> bool:
        return self._backdrop.live(seconds, self.window.is_lively)

    def paint_page(self, card: Rect) -> Rect:
        """Returns the card's inside."""
        canvas = self.canvas
        self._backdrop.frame(canvas.pixels(canvas.area), canvas.scale, clear=[canvas.pixels(card)])
        canvas.stage(self._backdrop.draw)
        self.ui.card(card)
        return inset(card, 12)
