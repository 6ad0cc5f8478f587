"""When Python's garbage collector makes its full passes. One takes several frames' time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG = 2  # passes over the newest objects to one over the young; Python's 10 takes up to 12 ms
_DUE, _OVERDUE = 90, 900  # passes over the young, of which a level makes about a hundred


@contextmanager
def full_collections_deferred() -> Iterator[None]:
    """Leave full passes to `collect_if_due`, unless so many objects pile up that one can't wait."""
    usual = gc.get_threshold()
    gc.set_threshold(usual[0], _YOUNG, _OVERDUE)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def older_objects_spared() -> Iterator[None]:
    """Keep the objects that exist by now, which are mostly modules, out of every pass.

    With them a full pass takes three times as long, and the sound runs dry while it waits.
    """
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def collect_if_due() -> None:
    """Make a full pass if enough has piled up. Call this where a pause won't be felt."""
    if gc.get_count()[2] > _DUE:
        gc.collect()
