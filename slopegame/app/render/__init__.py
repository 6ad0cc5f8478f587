"""Drawing a world: its background, ground, triggers, actors and hero."""
