"""Remake what the docs take from the product: screenshots, and the table of settings."""

import subprocess
import sys
from pathlib import Path

from slopegame.movement.tuning import SETTINGS

DOCS = Path(__file__).parent.parent / "docs"
SCREENSHOTS = {
    "game": ["meadow", "--keys", "right:238"],
    "overlay": ["meadow", "--keys", "right:150 right+jump:12 right:72", "--debug"],
}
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


def main():
    page = DOCS / "settings.md"
    introduction = page.read_text(encoding="utf-8").partition(TABLE_HEAD)[0]
    page.write_text(introduction + settings_table(), encoding="utf-8")
    for name, arguments in SCREENSHOTS.items():
        picture = DOCS / "pictures" / f"{name}.png"
        command = [sys.executable, "-m", "slopegame", "run", *arguments, "--screenshot", picture]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
