"""Maps made in Tiled, as TMX or JSON. `reader` is the way in."""
