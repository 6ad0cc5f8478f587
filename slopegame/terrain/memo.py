"""Answers that are worked out when they are first asked for."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """A dict that works out what it lacks."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[_Key], _Value]):
        self._work_out = work_out

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._work_out(key)
        return value
