"""A wait for a worker."""
