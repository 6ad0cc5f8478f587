"""Sound: which events make one, and the stream that plays them."""
