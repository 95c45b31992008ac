"""What searches share, whatever they search: their trace, a look into their frontier, and users' own files."""
