"""Medals, and the times that win them."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

MEDALS = ("gold", "silver", "bronze")
_MARGINS = (110, 130, 160)  # percent of the fast route's time
_HALF_SECOND = 30  # ticks


def best_medal(medals: Iterable[str | None]) -> str | None:
    """The best of some medals, if there is any among them."""
    won = set(medals)
    return next((medal for medal in MEDALS if medal in won), None)


class MedalTimes(NamedTuple):
    """The most ticks that win each medal."""

    gold: int
    silver: int
    bronze: int

    @classmethod
    def of(cls, fast: int) -> "MedalTimes":
        """The times for a level, from the ticks of its fast route.

        A program played that route, and never hesitated, so even gold has a margin.
        """
        times = [0]
        for margin in _MARGINS:  # on a very short level, rounding alone would make two the same
            times.append(max(_rounded_up(fast * margin / 100), times[-1] + _HALF_SECOND))
        return cls(*times[1:])

    @classmethod
    def of_first_release(cls, fast: int, safe: int) -> "MedalTimes":
        """The easier times of the first release. They judge only the runs that it saved."""
        gold = max(1.1 * fast, fast + (safe - fast) / 5)
        times = gold, max(1.25 * safe, 1.45 * fast), max(1.8 * safe, 2.1 * fast)
        return cls(*map(_rounded_up, times))

    def won_by(self, ticks: int) -> str | None:
        """The best medal that this time wins."""
        return next((name for name, most in zip(MEDALS, self, strict=True) if ticks <= most), None)

    def next_after(self, ticks: int) -> tuple[str, int] | None:
        """The nearest medal that this time misses, and what it takes."""
        missed = [(name, most) for name, most in zip(MEDALS, self, strict=True) if ticks > most]
        return missed[-1] if missed else None

    def to_aim_for(self, held: str | None, ticks: int) -> tuple[str, int] | None:
        """The medal above the one that is held, or once the clock has passed that, a slower one."""
        first = max(MEDALS.index(held) - 1, 0) if held else len(MEDALS) - 1
        times = list(zip(MEDALS, self, strict=True))[first:]
        return next(((name, most) for name, most in times if ticks <= most), None)


def _rounded_up(ticks: float) -> int:
    return ceil(ticks / _HALF_SECOND) * _HALF_SECOND
