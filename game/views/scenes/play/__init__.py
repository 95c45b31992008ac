"""Playing a level of any kind, or watching its solution. What is particular to a kind is in its own `view.py`."""
