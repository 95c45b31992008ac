"""What every kind of level shares: puzzles, levels, replay, solvers, limits and messages. It knows no kind."""
