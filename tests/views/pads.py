"""The gamepad is pyglet's own `Controller`. Only the device under it is made up."""

from pyglet.event import EventDispatcher
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation

BUTTONS = ["a", "b", "x", "y", "leftshoulder", "rightshoulder", "leftstick", "rightstick", "back", "start"]
BUTTONS += ["dpup", "dpdown", "dpleft", "dpright"]
STICKS = ["leftx", "lefty", "rightx", "righty"]
TRIGGERS = ["lefttrigger", "righttrigger"]
WAYS = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}
DPAD = {"u": "dpup", "d": "dpdown", "l": "dpleft", "r": "dpright"}


def routes_from_focus(spots):
    """For each spot that the arrows can reach, the way to it."""
    routes = {spots.focus: ""}
    for here in (queue := [spots.focus]):
        for move, way in WAYS.items():
            spots.focus = here
            if spots.focused() and not (way[0] and spots.focused().adjust):
                spots.move_focus(*way)
            if spots.focus not in routes:
                routes[spots.focus] = routes[here] + move
                queue.append(spots.focus)
    spots.focus = queue[0]
    return routes


class Manager(EventDispatcher):
    def __init__(self):
        self.pads = []

    def get_controllers(self):
        return self.pads


Manager.register_event_type("on_connect")
Manager.register_event_type("on_disconnect")


class Pad(Device):
    def __init__(self, player):
        super().__init__(None, "Test pad")
        self._player = player
        self._controls = {name: Button(name) for name in BUTTONS}
        self._controls |= {name: AbsoluteAxis(name, -100, 100) for name in STICKS}
        self._controls |= {name: AbsoluteAxis(name, 0, 100) for name in TRIGGERS}
        mapping = {name: Relation("button", index) for index, name in enumerate(BUTTONS)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(STICKS + TRIGGERS)}
        self.controller = Controller(self, mapping)

    def get_controls(self):
        return list(self._controls.values())

    def set(self, **values):
        """As on a real pad, a stick's y is negative when it is up."""
        for name, value in values.items():
            self._controls[name].value = value
        self._player.frames()

    def tap(self, *names):
        for name in names:
            self.set(**{name: 100})
            self.set(**{name: 0})

    def walk(self, moves):
        self.tap(*(DPAD[move] for move in moves))

    def reach(self, name):
        """Move the focus to a spot with the arrows alone. Fails if there is no way."""
        self.walk(routes_from_focus(self._player.scene.front().ui.spots)[name])

    def choose(self, *names):
        for name in names:
            self.reach(name)
            self.tap("a")
