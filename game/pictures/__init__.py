"""Pictures of levels and searches for slides and handouts. They are drawn with Pillow, and need no display."""
