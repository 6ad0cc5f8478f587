"""The game's window: its views, input, drawing and sound. The game's rules are not here."""
