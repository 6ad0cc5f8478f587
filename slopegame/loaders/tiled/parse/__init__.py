"""Parsing a Tiled project's files into layers, tiles and objects."""
