"""The results in words: the cells of the table, and JSON."""

import json
from collections.abc import Sequence

from slopegame.analysis.compare.measures import Measures
from slopegame.analysis.compare.results import Result

COLUMNS = {
    "way": "how far it came, in the worse direction",
    "air": "ticks airborne; no jump is pressed",
    "gap": "the most px between the feet and the ground, while standing",
    "overlap": "the most px that the body is inside the ground",
    "jolt": "the largest change of move from one tick to the next, in px",
    "jumps": "presses of jump that were taken",
    "uneven": "the spread of speed along the path, over its mean",
    "queries": "collision queries a tick, with caches warm",
    "µs": "the median time of a tick",
}


def heading(result: Result) -> str:
    course = result.course
    return f"{course.name}: {course.about} ({result.tuning.run_speed:g} px a tick)"


def cells(row: Measures) -> list[str]:
    """One for each of `COLUMNS`."""
    spread = row.speed_spread_percent
    ending = {"fell": "fell ", "too slow": "slow "}.get(row.ending, "")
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
    ]


def as_json(results: Sequence[Result]) -> str:
    """A list with an object for each course and controller."""
    rows = [
        {"course": result.course.name, "controller": name, **measures._asdict()}
        for result in results
        for name, measures in result.measures.items()
    ]
    return json.dumps(rows, indent=2)
