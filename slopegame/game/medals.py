"""The times that win medals."""

from math import ceil
from typing import NamedTuple

MEDALS = ("gold", "silver", "bronze")
_HALF_SECOND = 30  # ticks


class MedalTimes(NamedTuple):
    """The most ticks that win each medal."""

    gold: int
    silver: int
    bronze: int

    @classmethod
    def of(cls, fast: int, safe: int) -> "MedalTimes":
        """From the lengths of a program's fast way, and of its way without sliding.

        A program never hesitates, so each has a margin. Gold takes four fifths of what sliding
        saves, silver is a clean run of the safe way, and bronze leaves time for a fall.
        """
        gold = max(1.1 * fast, fast + (safe - fast) / 5)
        times = gold, max(1.25 * safe, 1.45 * fast), max(1.8 * safe, 2.1 * fast)
        return cls(*(ceil(ticks / _HALF_SECOND) * _HALF_SECOND for ticks in times))

    def won_by(self, ticks: int) -> str | None:
        return next((name for name, most in zip(MEDALS, self, strict=True) if ticks <= most), None)

    def next_after(self, ticks: int) -> tuple[str, int] | None:
        """The nearest medal that this time misses, and what it takes."""
        missed = [(name, most) for name, most in zip(MEDALS, self, strict=True) if ticks > most]
        return missed[-1] if missed else None
