"""The caper: the android moves crates so that the mouse can reach the cheese, and a cat gives chase."""
