"""The bundled levels as a game, and the player's progress and settings."""
