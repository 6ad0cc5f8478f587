"""The state of the modern controller's hero."""

from dataclasses import dataclass

from slopegame.movement.body import Body


@dataclass(slots=True)
class ModernHero(Body):
    """A body, and what `detect_keys` remembers from one tick to the next."""

    jumping: bool = False  # in the air by a jump, and not by a fall or a ramp
    coyote: int = 0  # ticks for which a jump may still be taken
    buffer: int = 0  # ticks for which a press of jump still counts
