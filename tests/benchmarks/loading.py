"""From a Tiled file to the first frame, for one engine. It prints CPU seconds and added MB.

python -m tests.benchmarks.loading ours|arcade MAP
"""

import json
import sys
from time import process_time

from slopegame import World, load_map
from slopegame.app.system import load_graphics
from slopegame.replay.session import Session
from tests.benchmarks.measuring import megabytes


def main(engine, path):
    load_graphics(off_screen=True)
    import arcade

    from slopegame.app.frame import FrameRenderer
    from slopegame.app.tick_loop import FixedTimestep
    from slopegame.app.window import new_window

    window = new_window(visible=False)
    window.clear()
    window.ctx.finish()
    before, began = megabytes("VmRSS"), process_time()
    if engine == "ours":
        FrameRenderer(Session(World(load_map(path))), window.size).draw(
            0, None, FixedTimestep(), None
        )
    else:  # with no spatial hash, which its engine would need as well
        arcade.Scene.from_tilemap(arcade.load_tilemap(path)).draw()
    window.ctx.finish()
    print(json.dumps([process_time() - began, megabytes("VmHWM") - before]))


if __name__ == "__main__":
    main(*sys.argv[1:])
