"""The comparison: every controller is run over the same courses, and measured."""
