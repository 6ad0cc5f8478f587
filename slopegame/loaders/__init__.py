"""Making levels. `load` picks a reader for a file, and every reader calls the `builder`."""
