"""Watching searches at work: one in the lab, or several in a race."""
