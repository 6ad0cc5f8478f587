"""The results in words: the table, and JSON."""

import json
from collections.abc import Sequence

from slopegame.analysis.compare.measures import Measures, Result

COLUMNS = {
    "way": "how far it came, in the worse direction; past: a barrier failed",
    "air": "ticks airborne; no jump is pressed",
    "gap": "the most px between the feet and the ground, while standing",
    "overlap": "the most px that the body is inside the ground",
    "jolt": "the largest change of move from one tick to the next, in px",
    "jumps": "presses of jump that were taken",
    "uneven": "the spread of speed along the path, over its mean",
    "queries": "collision queries a tick, on the first crossing",
    "µs": "the mean time of a tick, on the first crossing",
    "warm": "the median µs of a tick, on ground that it has crossed before",
}
_WIDTHS = (9, 3, 4, 7, 4, 5, 6, 7, 4, 4)  # the least; the courses line up, in 80 characters


def heading(result: Result) -> str:
    course = result.course
    return f"{course.name}: {course.about} ({result.tuning.run_speed:g} px a tick)"


def cells(row: Measures) -> list[str]:
    """One for each of `COLUMNS`."""
    spread = row.speed_spread_percent
    ending = {"past": "past ", "fell": "fell ", "too slow": "slow "}.get(row.ending, "")
    return [
        f"{ending}{row.way_percent:.0f}%",
        str(row.airborne_ticks),
        f"{row.gap_px:.1f}",
        f"{row.overlap_px:.1f}",
        f"{row.jolt_px:.1f}",
        f"{row.jumps_taken}/{row.jumps_tried}",
        "-" if spread is None else f"{spread:.0f}%",
        f"{row.queries_per_tick:.1f}",
        f"{row.microseconds_per_tick:.0f}",
        f"{row.warm_microseconds_per_tick:.0f}",
    ]


def as_text(result: Result) -> str:
    rows = {"": list(COLUMNS)} | {name: cells(row) for name, row in result.measures.items()}
    columns = zip(_WIDTHS, *rows.values(), strict=True)
    widths = [max(least, *map(len, column)) for least, *column in columns]
    lines = ("  ".join([f"{name:7}", *map(str.rjust, row, widths)]) for name, row in rows.items())
    return "\n".join(lines)


def as_json(results: Sequence[Result]) -> str:
    """A list with an object for each course and controller."""
    rows = [
        {"course": result.course.name, "controller": name, **measures._asdict()}
        for result in results
        for name, measures in result.measures.items()
    ]
    return json.dumps(rows, indent=2)
