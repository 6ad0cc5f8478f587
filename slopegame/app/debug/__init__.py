"""The debug overlay and its keys."""
