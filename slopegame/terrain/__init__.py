"""The ground: tile prototypes, their solid spans, and where a body fits between them."""
