"""Slopes for an arcade game: `PhysicsEngineSlopes`, and the ground that it makes of sprites."""
