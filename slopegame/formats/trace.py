"""The trace: one line of JSON for each tick."""

import json

from slopegame.game.world_state import State


def trace_line(state: State) -> str:
    return json.dumps(state._asdict()) + "\n"
