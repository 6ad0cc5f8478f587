"""A dict that computes each value when it is first asked for."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """`memo[key]` is `compute(key)`, computed once. It is much quicker than `functools.cache`."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[_Key], _Value]):
        self._compute = compute

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._compute(key)
        return value
