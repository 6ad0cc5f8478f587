"""How bodies move. Start reading at `controllers/modern.py`, and then `move_char.py`."""
