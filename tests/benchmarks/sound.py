"""What the sound costs, and what a real sound server hears of it.

    python -m tests.benchmarks.sound [LEVEL...]

Each level gets a game of its own, off screen and in real time, at full volume. It shows the title,
loads the level and plays its fastest replay. A PulseAudio server with a null sink records it.
"""

import json
import subprocess
import sys
from importlib import import_module
from time import monotonic, sleep, thread_time

import numpy as np

from slopegame.app.audio.mixer import KNEE, RATE, Mixer
from slopegame.app.garbage import full_collections_deferred, older_objects_spared
from slopegame.app.system import load_graphics
from slopegame.loaders.load import bundled_levels
from slopegame.replay.playback import Playback

TITLE_SECONDS = 5
GAP = RATE // 1000  # silent samples in a row


def play_as_the_game(name):
    """`play`, with the garbage collector as the game's own window has it."""
    load_graphics(off_screen=True)
    import_module("slopegame.app.app")
    with older_objects_spared(), full_collections_deferred():
        play(name)


def play(name):
    """Print the CPU time of starting the sound, and the frames and CPU time of each mixing."""
    from slopegame.app.app import App, Launch
    from slopegame.app.audio.sounds import Sounds
    from slopegame.app.views.replay import ReplayView
    from slopegame.app.window import new_window

    began = thread_time()
    Sounds()
    start, window = thread_time() - began, new_window(visible=False)
    game, mixings = App(window, Launch()), []
    game.context.change(volume=100, music=100)
    mixer = game.context.sounds.mixer

    def timed_take(frames):
        began = thread_time()
        samples = Mixer.take(mixer, frames)
        mixings.append((frames, thread_time() - began))
        return samples

    def run(until):
        last = monotonic()
        while not until():
            sleep(max(last + 1 / 60 - monotonic(), 0))
            seconds, last = monotonic() - last, monotonic()
            window.current_view.on_update(seconds)
            window.current_view.on_draw()
            window.ctx.finish()

    mixer.take = timed_take
    game.go("title")
    end = monotonic() + TITLE_SECONDS
    run(lambda: monotonic() > end)
    playback = Playback(bundled_levels()[name].with_suffix(".replay"))
    window.show_view(ReplayView(playback.session, game.context))
    run(lambda: playback.finished)
    print(json.dumps([start, mixings]))


def record(name):
    """What `play` prints, and the samples that the server heard from the first to the last."""
    from tests.app.audio.test_sound import Pulse

    with Pulse() as pulse:
        pulse.environment |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), pulse.folder)
        pulse.start_server()
        program = f"from tests.benchmarks.sound import play_as_the_game as play; play({name!r})"
        printed = subprocess.check_output([sys.executable, "-c", program], env=pulse.environment)
        return *json.loads(printed), np.trim_zeros(pulse.recording())


def row(name, start, mixings, heard):
    frames, seconds = np.transpose(mixings)
    sounding = np.flatnonzero(heard)
    gaps = [
        (sounding[n], np.ptp(sounding[n : n + 2])) for n in np.flatnonzero(np.diff(sounding) > GAP)
    ]
    cells = (
        name,
        f"{1e3 * start:.0f}",
        f"{seconds.sum() / (frames.sum() / RATE):.1%}",
        ", ".join(f"{1e3 * each:.1f}" for each in np.percentile(seconds, (50, 99, 100))),
        f"{20 * np.log10(heard.std()):.0f}",
        f"{abs(heard).max():.2f}",
        f"{np.sum(abs(heard) > KNEE)}",
        ", ".join(f"{1e3 * size / RATE:.0f} ms at {at / RATE:.1f} s" for at, size in gaps)
        or "none",
    )
    return f"| {' | '.join(cells)} |"


def main():
    load_graphics(off_screen=True)
    print("| level | start, ms | of a core | a mixing, ms | RMS, dB | peak | rounded off | gaps |")
    print("| --- " * 8 + "|")
    for name in sys.argv[1:] or ("haywire", "deluge", "temple", "mainspring"):
        print(row(name, *record(name)), flush=True)


if __name__ == "__main__":
    main()
