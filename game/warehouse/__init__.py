"""The warehouse (Sokoban): its rules, planners, generator and view. Start at `kind.py`."""
