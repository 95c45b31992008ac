"""Choosing a level from a pack."""
