"""pymunk's second opinion on every tick. It observes, and never moves anything.

Its worth is its independence: it is built from the corners that the map was drawn with, and
shares no answer with the spans that movement uses.
"""

from slopegame.replay.session import MakeChecker


def checker_for(debug: bool) -> MakeChecker | None:
    """The checker for a `Session`: the cross-check when debugging, and otherwise none."""
    if not debug:
        return None
    from slopegame.analysis.crosscheck.check import CrossCheck  # loads pymunk, which is slow

    return CrossCheck
