"""What searches share, whatever they search: the trace that they leave, to be watched or printed afterwards."""
