"""The routes of the bundled levels: their plans, the search that follows one, and their plots."""
