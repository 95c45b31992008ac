"""The game's screens, a folder a feature. None imports another: they are listed by name in `views/directory.py`."""
