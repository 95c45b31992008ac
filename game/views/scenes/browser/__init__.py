"""Choosing a file, to open it or to save as it."""
