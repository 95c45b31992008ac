"""Pictures, motion, widgets and sound. Nothing here changes a game."""
