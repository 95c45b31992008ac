"""A few lines of story, between the packs of a journey."""
