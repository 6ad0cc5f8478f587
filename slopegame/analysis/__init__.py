"""Tools that study a level or a run: the lint, the comparison, the cross-check and the solver."""
