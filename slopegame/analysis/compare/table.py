"""The comparison's results as text: a table for each course, or JSON."""

import json
from collections.abc import Sequence
from io import StringIO

from rich.console import Console
from rich.table import Column, Table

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
# With these least widths the courses line up, in 80 characters.
_MIN_WIDTHS = (9, 3, 4, 7, 4, 5, 6, 7, 4, 4)
_NAME_WIDTH = 7
_MAX_WIDTH = 1000  # so that no cell is wrapped or cut, whatever the terminal


def heading(result: Result) -> str:
    course = result.course
    return f"{course.name}: {course.about} ({result.tuning.run_speed:g} px a tick)"


def cells(row: Measures) -> list[str]:
    """The text of each of `COLUMNS`, for one row."""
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
    """The table of one course, with a row for each controller."""
    columns = [
        Column(name, justify="right", min_width=width)
        for name, width in zip(COLUMNS, _MIN_WIDTHS, strict=True)
    ]
    table = Table(Column(min_width=_NAME_WIDTH), *columns, box=None, pad_edge=False)
    for name, row in result.measures.items():
        table.add_row(name, *cells(row))
    text = StringIO()
    Console(file=text, width=_MAX_WIDTH, color_system=None, force_jupyter=False).print(table)
    return text.getvalue().removesuffix("\n")


def as_json(results: Sequence[Result]) -> str:
    """A list with an object for each course and controller."""
    rows = [
        {"course": result.course.name, "controller": name, **measures._asdict()}
        for result in results
        for name, measures in result.measures.items()
    ]
    return json.dumps(rows, indent=2)
