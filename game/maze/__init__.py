"""The maze, in which a mouse looks for the cheese: its rules, searches, generator and view. Start at `kind.py`."""
