"""What a frame of each level costs, against arcade drawing a screen of plain tiles.

    python -m tests.benchmarks.busiest_frame [LEVEL...]

Each level's winning replay is played at 1280 x 720, off screen, in a process of its own. A frame
includes its tick, and waits for the picture to be finished. After every few of ours, the peer
draws the same backdrops and one sprite list that covers the screen.
"""

import json
import sys
from itertools import product
from statistics import median, quantiles
from time import perf_counter, thread_time
from typing import NamedTuple

from slopegame.app.garbage import full_collections_deferred
from slopegame.app.system import load_graphics
from slopegame.campaign.levels import Campaign
from slopegame.loaders.load import bundled_levels
from slopegame.replay.playback import Playback
from tests.benchmarks.measuring import in_fresh_process, megabytes

TURN = 8  # of our frames to one of the peer's, of which only the median is wanted
ONE_LEVEL = "--one"


class Frame(NamedTuple):
    """What one frame took."""

    seconds: float
    cpu_seconds: float  # of the main thread; software OpenGL fills the pixels on others
    magnification: float


def playing(session, size, keys=None):
    """A frame renderer, and a function that plays a tick and draws it as the window does."""
    from slopegame.app.frame import FrameRenderer
    from slopegame.app.tick_loop import TICK, TickLoop

    picture = FrameRenderer(session, size)
    loop = TickLoop(lambda: session.step(keys), picture.renderer)
    loop.timestep.share = 0.5  # halfway between two ticks, so that no rounding skips one

    def play():
        loop.advance(TICK)
        picture.draw(session.world.tick, None, loop.timestep, None)

    return picture, play


def plain_screen(camera, level):
    """A function that draws the peer's frame."""
    import arcade

    from slopegame.app.render.art.themes import theme_of
    from slopegame.app.render.background import Background

    backdrop, tiles, side = (
        Background(theme_of(level)),
        arcade.SpriteList(),
        camera.cell[1],
    )
    for x, y in product(range(0, camera.width, side), range(0, camera.height, side)):
        picture = ":resources:images/tiles/grassCenter.png"
        tiles.append(arcade.Sprite(picture, side / 128, x + side / 2, y + side / 2))

    def draw():
        backdrop.draw(camera, 0)
        tiles.draw(pixelated=True)

    return draw


def timed(window, draw):
    """The seconds that a finished picture takes: on the clock, and of this thread's CPU."""
    began, cpu_began = perf_counter(), thread_time()
    window.clear()
    draw()
    window.ctx.finish()
    window.ctx.gc()
    return perf_counter() - began, thread_time() - cpu_began


def measure(window, path):
    """Our frames after the first, which loads the level, and the seconds of the peer's."""
    playback = Playback(path.with_suffix(".replay"))
    picture, play = playing(playback.session, window.size)
    camera = picture.renderer.camera
    peer, ours, peers = plain_screen(camera, playback.level), [], []
    timed(window, peer)
    timed(window, play)
    while not playback.finished:
        if len(ours) % TURN == 0:
            peers.append(timed(window, peer)[0])
        ours.append(Frame(*timed(window, play), camera.magnification))
    return ours, peers


def row_of(name):
    """A level's row of the table. It is measured in this process, which must be a new one."""
    load_graphics(off_screen=True)
    from slopegame.app.window import new_window

    with full_collections_deferred():  # as when the window runs
        ours, peers = measure(new_window(visible=False), bundled_levels()[name])
    peer, seconds = median(peers), [frame.seconds for frame in ours]
    zoomed = [frame.seconds for frame in ours if frame.magnification < 0.75]
    cpu = [frame.cpu_seconds for frame in ours]
    return [
        name,
        f"{peer * 1e3:.1f}",
        f"{median(seconds) / peer:.2f} ×",
        f"{median(zoomed) / peer:.2f} ×" if zoomed else "",
        f"{quantiles(seconds, n=100)[98] / peer:.2f} ×",
        f"{median(cpu) * 1e3:.1f}",
        f"{max(cpu) / median(cpu):.1f} ×",
        f"{megabytes('VmHWM'):.0f}",
    ]


def main(names):
    levels = bundled_levels()
    if unknown := [name for name in names if name not in levels]:
        sys.exit(f"unknown level {unknown[0]!r}. Levels are {', '.join(levels)}")
    titles = "level", "arcade, ms", "median", "zoomed out", "99th percentile"
    titles += "CPU, ms", "worst CPU", "peak MB"
    print(f"| {' | '.join(titles)} |\n{'| --- ' * len(titles)}|")
    for name in names or [entry.name for entry in Campaign().numbered]:
        print(f"| {' | '.join(in_fresh_process('busiest_frame', ONE_LEVEL, name))} |", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == [ONE_LEVEL]:
        print(json.dumps(row_of(sys.argv[2])))
    else:
        main(sys.argv[1:])
