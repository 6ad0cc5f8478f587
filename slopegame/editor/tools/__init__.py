"""The tools: what the mouse does on the map. None of them knows of the window."""
