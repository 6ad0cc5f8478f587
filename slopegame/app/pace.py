"""How many ticks a frame is worth."""

TICK = 1 / 60  # seconds
SPEEDS = (1.0, 0.25, 0.05)
LONGEST_FRAME = 0.1  # seconds; after a stall the game carries on, and doesn't catch up


class Pace:
    """The game runs at 60 ticks a second whatever the frame rate, or in slow motion."""

    def __init__(self) -> None:
        self.assist = 1.0  # the player's slower game, which the overlay leaves as it is
        self.reset()

    def reset(self) -> None:
        self.speed = SPEEDS[0]
        self.frozen = False  # paused by the overlay, which can then step
        self.share = 1.0  # how far the next tick has come

    def slow_down(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def game_seconds(self, seconds: float) -> float:
        return 0.0 if self.frozen else min(seconds, LONGEST_FRAME) * self.speed * self.assist

    def ticks(self, seconds: float) -> int:
        if self.frozen:
            self.share = 1.0
            return 0
        ticks, self.share = divmod(self.share + self.game_seconds(seconds) / TICK, 1)
        return int(ticks)
