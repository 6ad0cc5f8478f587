"""A level, and the world that plays it by the rules."""
