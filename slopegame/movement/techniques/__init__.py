"""Published slope techniques, each ported faithfully, faults and all."""
