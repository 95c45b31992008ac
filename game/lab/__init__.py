"""What the search lab does, with no Arcade: it lays a finished search out in time, plays it and explains it."""
