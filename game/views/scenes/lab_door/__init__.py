"""The way into the lab."""
