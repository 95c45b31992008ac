"""The least that an Arcade program can do. It is frozen by the game's own recipe, to time the game's start against."""

import arcade

COLOUR = 10, 120, 90

if __name__ == "__main__":
    window = arcade.Window(1280, 720, "Bare", antialiasing=False)
    window.push_handlers(on_draw=lambda: window.clear(COLOUR))
    window.run()
