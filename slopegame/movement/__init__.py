"""How bodies move. Start reading at `modern.py`."""
