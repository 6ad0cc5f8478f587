"""The input to one tick."""

from typing import NamedTuple


class Keys(NamedTuple):
    """The keys that are held during a tick."""

    left: bool = False
    right: bool = False
    up: bool = False
    down: bool = False
    jump: bool = False
    bomb: bool = False
