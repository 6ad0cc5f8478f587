"""Remake what the docs take from the product: screenshots, the GIF, and the table of settings."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from slopegame.bundled import MAPS
from slopegame.movement.tuning import SETTINGS
from slopegame.replay.file import script_of
from slopegame.replay.reader import read_replay

DOCS = Path(__file__).parent.parent / "docs"
SCREENSHOTS = {
    "overlay": ["meadow", "--keys", "right:150 right+jump:12 right:72", "--debug"],
}
GIF = ("skylark", 480)  # a level, and how many ticks of its replay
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


def main():
    page = DOCS / "settings.md"
    introduction = page.read_text(encoding="utf-8").partition(TABLE_HEAD)[0]
    page.write_text(introduction + settings_table(), encoding="utf-8")
    for name, arguments in SCREENSHOTS.items():
        picture = DOCS / "pictures" / f"{name}.png"
        slopegame("run", *arguments, "--screenshot", picture)
    make_gif(*GIF)


if __name__ == "__main__":
    main()
