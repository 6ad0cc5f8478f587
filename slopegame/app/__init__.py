"""The arcade window. It draws a state and changes none."""
