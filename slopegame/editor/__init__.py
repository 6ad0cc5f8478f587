"""The level editor without its window. Places are in tiles, as a text map's `@` lines give them."""
