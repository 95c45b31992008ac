"""Comparing pixels with each other, never with a colour, so that the tests survive new art."""

from PIL import ImageChops, ImageStat

YARD = "##########\n#        #\n# @ $  . #\n#    #   #\n#        #\n##########\n"
FIELD = "m00000000\n000000000\n00001~000\n000000000\n00000000e\n"
CLEARLY, HARDLY = 20, 3


def patch(player, picture, row, column, share=0.5):
    """The middle of a cell."""
    x, y = player.scene.stage.camera.pixel_of((column + 1.5, -row - 1.5))
    half, y = player.scene.stage.camera.zoom * share / 2, picture.height - y
    return picture.crop((round(x - half), round(y - half), round(x + half), round(y + half)))


def gap(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean)


def brightness(picture):
    return ImageStat.Stat(picture.convert("L")).mean[0]


def settled(player):
    player.until(lambda: not player.scene.board.motion.is_moving)
    player.frames(3, 0.1)
    return player.picture()
