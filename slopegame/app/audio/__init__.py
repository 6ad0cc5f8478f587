"""Sound: what makes one, the music, the mixer, and the stream that plays it."""
