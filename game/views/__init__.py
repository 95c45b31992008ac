"""The window: all that imports Arcade. Start at `app.py`, or find a screen by its name in `directory.py`."""
