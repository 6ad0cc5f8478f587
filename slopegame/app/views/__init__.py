"""The window's views: play, a replay, the lab and the menus."""
