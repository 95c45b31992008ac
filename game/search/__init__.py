"""The textbook searches over any puzzle, and the logs that searches leave."""
