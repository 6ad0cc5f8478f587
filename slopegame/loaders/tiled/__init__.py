"""Maps made in Tiled, as TMX or JSON. `reader` runs `parse` and then `convert`."""
