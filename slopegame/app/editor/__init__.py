"""The editor's window. What it edits, and how, is in `slopegame.editor`."""
