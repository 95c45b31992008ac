"""What the game keeps on disk: progress, settings and levels."""
