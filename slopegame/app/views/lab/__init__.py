"""The lab: every controller on one map, from the same keys."""
