"""The keyboard and gamepads, and which of their buttons does what."""
