"""The files that the game reads and writes."""
