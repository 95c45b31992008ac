"""What the lab and the classroom do, with no Arcade: lay a search out in time, explain it, measure it and grade it."""
