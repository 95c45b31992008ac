"""Watching searches at work: one of a maze, several in a race, or one over the states of any other kind."""
