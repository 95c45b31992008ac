"""What stands between the game and the machine: each system's quirks, the keyboard, gamepads, sound and errors.

Nothing here knows of scenes. Input reaches the scene in front through `listener.Listener`.
"""
