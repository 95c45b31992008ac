"""A campaign as a journey: a road through its packs, with a stop for each level."""
