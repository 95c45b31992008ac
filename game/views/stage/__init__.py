"""The board on screen: its ground, walls and actors as Arcade's sprites, with a camera, effects and a look."""
