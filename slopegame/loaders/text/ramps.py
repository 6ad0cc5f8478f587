"""Runs of equal slope characters, which make one gentle or steep ramp."""

import re

from slopegame.loaders.sheet import Sheet
from slopegame.loaders.text.source import Rows
from slopegame.terrain.materials import HARD, ICE, SOFT
from slopegame.terrain.tiles import Slope, made_of, ramp

_RUN = re.compile(r"/+|\\+")
_ON = {"%": SOFT, "~": ICE}  # a ramp is made of what it stands on


def place_ramps(rows: Rows, sheet: Sheet) -> None:
    """Each ramp is placed when its top row is met."""
    texts = rows.texts

    def cut(index: int, start: int, end: int) -> str:
        return texts[index][start:end] if 0 <= index < len(texts) else ""

    for top, run in rows.find(_RUN):
        (start, end), stroke = run.span(), run[0][0]
        wide, above = end - start, cut(top - 1, start, end)
        if wide > 1 and stroke in above + cut(top + 1, start, end):
            raise rows.error(
                top,
                start,
                f"these {stroke} are both side by side and stacked, so they are neither "
                "a gentle ramp nor a steep one. Make the block one cell high or one wide",
            )
        if above == stroke:
            continue
        tall = 1
        while cut(top + tall, start, end) == stroke:
            tall += 1

        below = cut(top + tall, start, end)
        ceiling = above == "#" * wide and "#" not in below and "~" not in below
        material = next((m for c, m in _ON.items() if below == c * wide), HARD)
        slope: Slope = 1 if stroke == "/" else -1
        low_column, low_row = start if slope > 0 else end - 1, len(texts) - top - tall
        for part in range(wide * tall):
            column, row = low_column + slope * (part % wide), low_row + part % tall
            tile = ramp(slope, wide, tall, part, ceiling)
            sheet.put(column, row, tile if ceiling else made_of(tile, material))
