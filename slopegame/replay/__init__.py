"""Playing a world tick by tick, recording it, and playing the recording again."""
