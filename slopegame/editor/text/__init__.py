"""A text map as its own lines. Opening and saving changes no byte, and an edit only its lines."""
