"""What stands between the game and the machine: each system's quirks, the keyboard, gamepads, sound and errors.

It holds the stack of scenes and their base class, and knows no particular one.
Input reaches the scene in front through `listener.Listener`.
"""
