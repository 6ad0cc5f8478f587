r"""A short cut through `Gentle`, which changes no result.

Most gentle ground is one layer under open sky. Whole stacks of tiles tell that, so an excerpt that
is a new pattern of known stacks needs none of its columns read.

            __/\
    ___..-''####\___
    ####|####|####|#
"""

from typing import NamedTuple

from slopegame.terrain.excerpt import Excerpt


class Skyline(NamedTuple):
    """The top of the ground at each whole x from `first` on."""

    first: int
    tops: list[float]


def skyline_of(excerpt: Excerpt, steepest: float) -> Skyline:
    """The layer in the middle stack, for as far either way as it goes on gently. It may be none."""
    middle = excerpt.middle
    layer = excerpt.layer(middle)
    if layer is None or layer.steepest > steepest:
        return Skyline(0, [])

    def alike(index: int) -> list[float]:
        other = excerpt.layer(index)
        return (
            other.tops
            if other and other.bottom == layer.bottom and other.steepest <= steepest
            else []
        )

    first, last, tops = middle, middle, layer.tops
    while (left := alike(first - 1)) and left[-1] == tops[0]:
        first, tops = first - 1, left + tops[1:]
    while (right := alike(last + 1)) and right[0] == tops[-1]:
        last, tops = last + 1, tops + right[1:]
    # The line at each end is shared with a stack that may hold anything.
    return Skyline(first * excerpt.tile_width + 1, tops[1:-1])
