"""When a search that could go on for ever has stopped getting anywhere."""

from collections.abc import Hashable

_SPARE = 30_000  # ticks


class Patience:
    """It is renewed by each new thing that is met, and for longer in a longer search."""

    def __init__(self) -> None:
        self._met: set[Hashable] = set()
        self._until = _SPARE

    def meet(self, trigger: Hashable, ticks: int) -> None:
        if trigger not in self._met:
            self._met.add(trigger)
            self._until = ticks + ticks // 4 + _SPARE

    def is_spent(self, ticks: int) -> bool:
        return ticks > self._until
