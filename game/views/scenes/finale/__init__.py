"""The end of a pack, or of a whole campaign."""
