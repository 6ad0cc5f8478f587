"""A search, with the real simulation, for keys that reach the goal."""
