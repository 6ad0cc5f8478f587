"""Text maps: one character to a tile, or the tutorial's grid of numbers."""
