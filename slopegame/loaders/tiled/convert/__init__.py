"""Deciding what a parsed Tiled map means, and telling the level builder."""
