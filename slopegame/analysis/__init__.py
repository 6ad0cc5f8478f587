"""Ways of looking at a world that change nothing in it."""
