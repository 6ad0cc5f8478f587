"""Remake what the docs take from the product: screenshots, the GIF, and the table of settings."""

import argparse
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from slopegame.app.system import load_graphics
from slopegame.bundled import MAPS
from slopegame.campaign.career import Career
from slopegame.campaign.packs import read_pack
from slopegame.campaign.progress import Best, Progress
from slopegame.movement.tuning import SETTINGS
from slopegame.replay.file import script_of
from slopegame.replay.reader import read_replay

DOCS = Path(__file__).parent.parent / "docs"
SCREENSHOTS = {
    "overlay": ["meadow", "--keys", "right:150 right+jump:12 right:72", "--debug"],
}
GIF = ("mainspring", 400)  # a level, and how many ticks of its replay
PACK = ("ninepins", "backwater", "hoodoo", "pendulum", "honeycomb")
TABLE_HEAD = "| setting | default | unit | range | meaning |\n| --- | --- | --- | --- | --- |\n"


def settings_table():
    rows = []
    for name, spec in SETTINGS.items():
        about = spec.about
        if spec.follows:
            other, share = spec.follows
            about += f" Follows `{other}`" + ("." if share == 1 else f" × {share:g}.")
        limits = f"{spec.low:g} to {spec.high:g}"
        rows.append(f"| `{name}` | {spec.default:g} | {spec.unit} | {limits} | {about} |\n")
    return TABLE_HEAD + "".join(rows)


def slopegame(*arguments):
    subprocess.run([sys.executable, "-m", "slopegame", *arguments], check=True)


def make_gif(level, ticks):
    recording = read_replay(MAPS / f"{level}.replay").recording
    del recording.keys[ticks:]
    with TemporaryDirectory() as folder:
        replay = Path(folder) / "start.replay"
        slopegame("run", level, "--keys", script_of(recording), "--record", replay)
        slopegame("replay", replay, "--gif", DOCS / "pictures" / "game.gif")


def make_pack_picture():
    """Draw the level select of a small pack, in which two levels have been finished."""
    load_graphics(off_screen=True)
    from slopegame.app.attract_mode import AttractMode
    from slopegame.app.context import AppContext
    from slopegame.app.ui.screens.level_select import LevelSelect
    from slopegame.app.views.base import MenuView
    from slopegame.app.window import new_window, read_back

    window, context = new_window(visible=False), AppContext()
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch) / "My hills").mkdir()
        for number, name in enumerate(PACK):
            for suffix in (".txt", ".replay"):
                shutil.copy(MAPS / f"{name}{suffix}", folder / f"{number}{suffix}")
        career = Career(read_pack(folder), Progress(print, Path(scratch) / "progress.json"))
        for entry, slowness in zip(career.pack.entries, (1.07, 1.24), strict=False):
            entry.inspect()
            run = Best(int(slowness * len(entry.route.keys)))
            career.finish(entry, run, False, slowness < 1.1, entry.preview.coins // 2)
        first = context.campaign.levels[0]
        backdrop = AttractMode(first.level, first.fastest, window.size)
        view = MenuView(LevelSelect(context, career), backdrop)
        while not all(map(context.inspector.report_on, career.pack.entries)):
            time.sleep(0.05)
            view.screen.update(0)
        context.inspector.stop()
        view.clear = lambda: None  # `read_back` has cleared its own buffer
        read_back(window, view.on_draw).save(DOCS / "pictures" / "packs.png", optimize=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=["packs"], help="remake only this picture")
    only = parser.parse_args().only
    make_pack_picture()
    if only:
        return
    page = DOCS / "settings.md"
    introduction = page.read_text(encoding="utf-8").partition(TABLE_HEAD)[0]
    page.write_text(introduction + settings_table(), encoding="utf-8")
    for name, arguments in SCREENSHOTS.items():
        picture = DOCS / "pictures" / f"{name}.png"
        slopegame("run", *arguments, "--screenshot", picture)
    make_gif(*GIF)


if __name__ == "__main__":
    main()
