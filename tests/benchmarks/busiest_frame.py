"""What a frame of each level costs, against arcade drawing a screen of plain tiles.

    python -m tests.benchmarks.busiest_frame [LEVEL...]

Each level's winning replay is played at 1280 x 720, off screen, explosions included. After each of
our frames, which includes its tick, the peer draws the same backdrops and one sprite list that
covers the screen. Both wait for the picture to be finished.
"""

import sys
from itertools import product
from statistics import median, quantiles
from time import perf_counter

from slopegame.app.system import load_graphics
from slopegame.loaders.load import bundled_levels
from slopegame.replay.playback import Playback


def plain_tiles(camera):
    import arcade

    tiles, side = arcade.SpriteList(), camera.cell[1]
    for x, y in product(range(0, camera.width, side), range(0, camera.height, side)):
        picture = ":resources:images/tiles/grassCenter.png"
        tiles.append(arcade.Sprite(picture, side / 128, x + side / 2, y + side / 2))
    return tiles


def measure(window, path):
    """The seconds of each frame: ours, and the peer's."""
    from slopegame.app.frame import FrameRenderer
    from slopegame.app.render.art.themes import theme_named
    from slopegame.app.render.background import Background
    from slopegame.app.tick_loop import TICK, FixedTimestep

    playback = Playback(path.with_suffix(".replay"))
    picture, timestep = FrameRenderer(playback.session, window.size), FixedTimestep()
    renderer = picture.renderer
    backdrop, tiles = Background(theme_named(playback.level.theme)), plain_tiles(renderer.camera)

    def ours():
        renderer.interpolator.remember()
        state = playback.session.step(None)
        renderer.react()
        renderer.animate(TICK)
        picture.draw(state.tick, None, timestep, None)

    def peers():
        backdrop.draw(renderer.camera, 0)
        tiles.draw(pixelated=True)

    times = {ours: [], peers: []}
    while not playback.finished:
        for draw, seconds in times.items():
            began = perf_counter()
            window.clear()
            draw()
            window.ctx.finish()
            window.ctx.gc()
            seconds.append(perf_counter() - began)
    return times[ours][1:], times[peers][1:]  # the first frame is the loading of the level


def main():
    load_graphics(off_screen=True)
    from slopegame.app.window import new_window

    window, levels = new_window(visible=False), bundled_levels()
    print("level           peer ms   median  99th percentile (over the peer's median)")
    for name in sys.argv[1:] or levels:
        ours, peers = measure(window, levels[name])
        peer, worst = median(peers), quantiles(ours, n=100)[98]
        print(f"{name:15} {peer * 1e3:7.1f} {median(ours) / peer:7.2f}x {worst / peer:7.2f}x")


if __name__ == "__main__":
    main()
